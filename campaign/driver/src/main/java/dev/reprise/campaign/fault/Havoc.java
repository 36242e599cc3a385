package dev.reprise.campaign.fault;

import dev.reprise.campaign.check.Subject;
import dev.reprise.campaign.rig.Member;
import dev.reprise.campaign.rig.Relay;
import dev.reprise.campaign.rig.Rig;
import dev.reprise.internal.launch.Node;
import dev.reprise.internal.launch.Service;
import dev.reprise.internal.setup.SetupException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Carries faults out. The seed decides whom each hits, and for how long. */
public final class Havoc {
  private static final long PAST_CONNECTION_TTL_MILLIS = 28_000;
  private static final int TRAP_TRIES = 6;
  private static final List<Subject> IN_TRANSACTION =
      List.of(Subject.ORDERED_BODY, Subject.ORDERED_GROUP, Subject.RETRY_EACH, Subject.DEAD_EACH);

  private final Rig rig;
  private final Random random;

  /** Something that is done to the rig. */
  private interface Step {
    void take() throws Exception;
  }

  public Havoc(Rig rig, Random random) {
    this.rig = rig;
    this.random = random;
  }

  /** Brings the fault about and undoes it. Returns what was hit, in words. */
  public String inflict(Fault fault) throws Exception {
    Member member = pick(rig.members());
    Node node = member.node();
    long millis = 2_000L + random.nextInt(4_000);
    return switch (fault) {
      case KILL_NODE -> kill(node, member.name(), millis);
      case RESTART_NODE -> during(member.name(), node.process()::stop, millis, node::start);
      case KILL_BROKER -> kill(rig.broker(), "the broker", millis);
      case KILL_DATABASE -> kill(rig.database(), "the database", millis);
      case KILL_NODE_PREPARED -> kill(node, trap(member, false), millis);
      case KILL_NODE_COMMITTING -> kill(node, trap(member, true), millis);
      case KILL_BROKER_PREPARED -> kill(rig.broker(), trap(member, false), millis);
      case KILL_DATABASE_PREPARED -> kill(rig.database(), trap(member, false), millis);
      case FREEZE_NODE -> freeze(member, millis);
      case FREEZE_NODE_LONG -> freeze(member, PAST_CONNECTION_TTL_MILLIS);
      case CUT_BROKER -> fail(member.links().get(0), Relay.State.CUT, millis);
      case CUT_DATABASE -> fail(member.links().get(1), Relay.State.CUT, millis);
      case CUT_PRODUCERS -> fail(rig.producersLink(), Relay.State.CUT, millis);
      case SILENCE_LINK -> fail(pick(member.links()), Relay.State.SILENT, 3 * millis);
      case FILL_DISK -> {
        var allowance = new Allowance(rig);
        yield during(
            "the broker's allowance",
            () -> allowance.exhaust(true),
            8_000 + millis,
            () -> allowance.exhaust(false));
      }
      case REDEPLOY -> {
        member.deploy(rig.archive());
        yield member.name();
      }
      case PAUSE -> {
        Member other = pick(rig.members());
        yield during(
            "through " + member + ", resumed through " + other,
            () -> tell(member, "/pause"),
            millis,
            () -> tell(other, "/resume"));
      }
    };
  }

  private static String kill(Service service, String what, long millis) throws Exception {
    return during(what, service.process()::kill, millis, service::start);
  }

  private static String freeze(Member member, long millis) throws Exception {
    var process = member.node().process();
    return during(
        member.name(), () -> process.signal("STOP"), millis, () -> process.signal("CONT"));
  }

  private static String fail(Relay link, Relay.State state, long millis) throws Exception {
    return during(link.toString(), () -> link.set(state), millis, () -> link.set(Relay.State.OPEN));
  }

  private static String during(String what, Step harm, long millis, Step undo) throws Exception {
    harm.take();
    Thread.sleep(millis);
    undo.take();
    return "%s, for %.1f s".formatted(what, millis / 1000.0);
  }

  /**
   * Returns while a transaction is held. The broker may have given all of a flow's keys to the
   * other node, so the flows are tried in turn.
   */
  private String trap(Member member, boolean decided) throws Exception {
    int first = random.nextInt(IN_TRANSACTION.size());
    for (int i = first; i < first + TRAP_TRIES; i++) {
      String flow = IN_TRANSACTION.get(i % IN_TRANSACTION.size()).flow();
      if (!member.api().witness("trap?decided=" + decided + "&flow=" + flow).isEmpty()
          && !member.api().witness("in-doubt").isEmpty()) {
        return flow + " prepared on " + member;
      }
    }
    throw new SetupException("No prepared transaction could be caught on " + member);
  }

  /** The flow that stops on error is left to the operator. */
  private static void tell(Member member, String action) throws Exception {
    for (Subject subject : EnumSet.complementOf(EnumSet.of(Subject.STOP))) {
      member.api().post(subject, action, Map.of());
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
