package dev.reprise.internal.deadletter;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.audit.Refusal;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.message.Body;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An operator's actions on one dead letter. Each is one transaction, with its audit entry. */
@Dependent
public class Repairs {
  public static final int NOTE_CHARS = 4000;

  private static final Set<Body.Kind> EDITABLE =
      EnumSet.of(Body.Kind.TEXT, Body.Kind.BYTES, Body.Kind.NONE);

  private final Transactions transactions;
  private final Letters letters;
  private final Timeline timeline;
  private final Settlement settlement;
  private final AuditTrail audit;

  @Inject
  public Repairs(
      Transactions transactions,
      Letters letters,
      Timeline timeline,
      Settlement settlement,
      AuditTrail audit) {
    this.transactions = transactions;
    this.letters = letters;
    this.timeline = timeline;
    this.settlement = settlement;
    this.audit = audit;
  }

  /** Changes the body first if a new one is given, and returns the dead letter as it then is. */
  public Letter apply(
      FlowSettings settings, String id, Action action, @Nullable String newBody, Actor actor)
      throws SQLException, WorkException {
    String flow = settings.flow();
    Letter seen = letters.get(flow, id);
    require(action, seen);
    return transactions.inNew(
        () -> {
          Letter letter = lock(seen);
          require(action, letter);
          if (letter.replays() != seen.replays()) {
            throw new Refusal(
                Refusal.Kind.WRONG_STATE, "Someone else has just replayed " + letter.id() + ".");
          }
          boolean edited = newBody != null && edit(letter, newBody, actor);
          settlement.apply(settings, action, List.of(letter), actor);
          audit.record(flow, actor, action.verb(), id, edited ? "with an edited body" : null);
          return letters.get(flow, id);
        });
  }

  public void note(String flow, String id, String text, Actor actor) throws WorkException {
    transactions.inNew(
        () -> {
          Letter letter = lock(letters.get(flow, id));
          timeline.add(List.of(letter), actor.name(), Timeline.NOTE, text.replace('\0', ' '));
          letters.addWords(letter.seq(), SearchText.fold(text));
          audit.record(flow, actor, Timeline.NOTE, id, null);
          return letter;
        });
  }

  private Letter lock(Letter letter) throws SQLException {
    return letters.lock(List.of(letter.seq())).stream()
        .findFirst()
        .orElseThrow(() -> Letters.unknown(letter.id().toString()));
  }

  private boolean edit(Letter letter, String newBody, Actor actor) throws SQLException {
    Envelope message = letters.content(letter);
    if (!EDITABLE.contains(message.body().kind())) {
      throw new Refusal(
          Refusal.Kind.INVALID,
          "Only a text or bytes body can be edited; this one is of the kind "
              + lowerCase(message.body().kind())
              + ".");
    }
    if (message.body().text().filter(newBody::equals).isPresent()) {
      return false;
    }
    timeline.addEdit(letter, actor);
    letters.rewrite(letter.seq(), message.withText(newBody));
    return true;
  }

  private static void require(Action action, Letter letter) {
    if (letter.status() != action.from()) {
      throw new Refusal(
          Refusal.Kind.WRONG_STATE,
          "The dead letter %s is %s; to %s it, it must be %s."
              .formatted(
                  letter.id(),
                  lowerCase(letter.status()),
                  action.verb(),
                  lowerCase(action.from())));
    }
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
