package dev.reprise.campaign.check;

import static dev.reprise.campaign.check.Violation.Kind.INVENTED;
import static dev.reprise.campaign.check.Violation.Kind.IN_DOUBT;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds the evidence against every promise. */
public final class Checker {
  private Checker() {}

  public static List<Violation> check(Evidence evidence) {
    var where = new Whereabouts(evidence);
    Set<Long> sent =
        evidence.sent().stream().map(Evidence.Sent::number).collect(Collectors.toSet());
    var found = new ArrayList<Violation>();
    where
        .numbers()
        .filter(number -> !sent.contains(number))
        .forEach(
            number -> found.add(new Violation(INVENTED, "order " + number + " was never sent")));
    found.addAll(Lines.check(evidence, where));
    found.addAll(Repeats.check(evidence, where));
    found.addAll(Retries.check(evidence));
    evidence.inDoubt().forEach(transaction -> found.add(new Violation(IN_DOUBT, transaction)));
    return found;
  }
}
