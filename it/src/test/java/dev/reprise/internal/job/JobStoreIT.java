package dev.reprise.internal.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.internal.audit.Refusal;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.deadletter.Action;
import dev.reprise.internal.deadletter.OnStore;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobStoreIT extends OnStore {
  private final Jobs jobs = new Jobs(store, database, audit);
  private final AtomicLong millis = new AtomicLong(START.toEpochMilli());

  private Duration turn() throws Exception {
    Batches batches = new Batches(store, database, letters, settlement, outlet);
    return new JobRunner(store, database, jobs, batches, outlet)
        .run(settings, () -> Instant.ofEpochMilli(millis.get()));
  }

  private Job toTheEnd(Job job) throws Exception {
    for (int i = 0; i < 1000 && now(job).state() == Job.State.RUNNING; i++) {
      millis.addAndGet(turn().toMillis());
    }
    return now(job);
  }

  private Job now(Job job) throws Exception {
    return jobs.get(flow, job.id());
  }

  private Job replay(int count, Integer rate) throws Exception {
    return jobs.start(Action.REPLAY, open(), count, rate, ADA);
  }

  private static List<String> range(int from, int to) {
    return IntStream.range(from, to).mapToObj(n -> "m" + n).toList();
  }

  @Test
  void theOldestConfirmedGoInOrderAndLaterArrivalsStay() throws Exception {
    arrive(700);
    Job job = replay(650, null);
    arrive(dead(-5, "Older, but came after the start", ""));

    assertThat(toTheEnd(job).outcomes())
        .containsEntry(Outcome.DONE, 650)
        .containsEntry(Outcome.PENDING, 0);
    assertThat(replayedIds()).isEqualTo(range(0, 650));
    assertThat(search.count(open())).isEqualTo(51);
  }

  @Test
  void noSecondHasMoreThanTheRate() throws Exception {
    arrive(100);
    replay(100, 7);
    int before = 0;
    for (int second = 0; second < 20; second++) {
      for (int tenth = 0; tenth < 10; tenth++) {
        turn();
        millis.addAndGet(100);
      }
      assertThat(replayedIds().size() - before).as("second " + second).isLessThanOrEqualTo(7);
      before = replayedIds().size();
    }
    assertThat(before).isEqualTo(100);
  }

  @Test
  void oneBadMessageBlocksNoOther() throws Exception {
    arrive(60);
    outlet.refusedIds.add("m33");

    Job job = toTheEnd(replay(60, null));

    assertThat(job.outcomes()).containsEntry(Outcome.DONE, 59).containsEntry(Outcome.ERROR, 1);
    assertThat(jobs.reports(job, Outcome.ERROR, 0, 10).items())
        .singleElement()
        .satisfies(
            report ->
                assertThat(report.id() + " " + report.detail())
                    .startsWith("m33 ")
                    .doesNotContain("body"));
    assertThat(ids(open())).containsExactly("m33");
    assertThat(replayedIds()).hasSize(59).doesNotHaveDuplicates();
  }

  @Test
  void anOutageOrABacklogMakesTheJobWaitAndBlamesNoMessage() throws Exception {
    arrive(30);
    Job job = replay(30, null);
    outlet.down = true;
    assertThatThrownBy(this::turn).hasMessageContaining("down");
    outlet.down = false;
    outlet.backlog = JobRunner.BACKLOG;
    millis.addAndGet(JobRunner.TURN.toMillis());
    turn();
    assertThat(now(job).detail()).contains("Waiting for the listener");
    assertThat(replayedIds()).isEmpty();

    outlet.backlog = 0;

    assertThat(toTheEnd(job).outcomes()).containsEntry(Outcome.DONE, 30);
  }

  @Test
  void whatSomeoneElseReplayedIsSkippedEvenIfItIsOpenAgain() throws Exception {
    arrive(3);
    Job job = replay(3, null);
    repairs.apply(settings, "m1", Action.REPLAY, null, ADA);
    arrive(dead(1, "Again", ""));

    assertThat(toTheEnd(job).outcomes())
        .containsEntry(Outcome.DONE, 2)
        .containsEntry(Outcome.SKIPPED, 1);
    assertThat(replayedIds()).containsExactly("m1", "m0", "m2");
  }

  @Test
  void twoJobsTwoNodesAndTwentyOperatorsDeliverEachOnce() throws Exception {
    arrive(40);
    List<Job> both = List.of(replay(40, null), replay(40, null));
    List<Callable<Object>> work = new ArrayList<>(Collections.nCopies(20, this::replayAllByHand));
    both.forEach(job -> work.add(() -> toTheEnd(job)));

    together(work);

    assertThat(replayedIds()).containsExactlyInAnyOrderElementsOf(range(0, 40));
    for (Job job : both) {
      assertThat(toTheEnd(job).outcomes())
          .containsEntry(Outcome.PENDING, 0)
          .containsEntry(Outcome.ERROR, 0);
    }
  }

  private Object replayAllByHand() throws Exception {
    for (String id : range(0, 40)) {
      try {
        repairs.apply(settings, id, Action.REPLAY, null, ADA);
      } catch (Refusal | WorkException refused) {
        assertThat(refused).hasMessageContaining(id + " is replayed");
      }
    }
    return this;
  }

  @Test
  void aBadEndHaltsAJobThatBeganWellAndScatteredFailuresDoNot() throws Exception {
    arrive(1000);
    Job job = replay(1000, null);
    Brake brake = new Brake(store, database, jobs);
    while (now(job).reached() < 500) {
      millis.addAndGet(turn().toMillis());
    }

    assertThat(brake.failed(flow, IntStream.range(0, 20).mapToObj(n -> "m" + n * 20).toList()))
        .isEmpty();
    assertThat(brake.failed(flow, range(490, 520)))
        .singleElement()
        .satisfies(alert -> assertThat(alert.text()).contains("30 of the last 100"));

    assertThat(toTheEnd(job).state()).isEqualTo(Job.State.HALTED);
    assertThat(now(job).outcomes())
        .containsEntry(Outcome.FAILED_AGAIN, 50)
        .containsEntry(Outcome.PENDING, 480);
  }

  @Test
  void anEndedJobIsForgottenAndARunningOneIsNot() throws Exception {
    arrive(2);
    Job ended = toTheEnd(replay(1, null));
    Job running = replay(1, null);

    jobs.forgetOne(flow, Instant.now().plusSeconds(1));
    jobs.forgetOne(flow, Instant.now().plusSeconds(1));

    assertThat(jobs.latest(flow, 5)).extracting(Job::id).containsExactly(running.id());
    assertThat(jobs.reports(ended, null, 0, 5).items()).isEmpty();
  }
}
