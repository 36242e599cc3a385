package dev.reprise.internal.supervise;

import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.flow.Flows;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.DependsOn;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.Timeout;
import jakarta.ejb.TimerConfig;
import jakarta.ejb.TimerService;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.lang.System.Logger.Level;

/** Checks the set-up as the application deploys, and then starts the chores once a second. */
@Startup
@Singleton(name = "RepriseTimers")
@DependsOn("RepriseTransactions")
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionManagement(TransactionManagementType.BEAN)
public class Timers {
  /** Payara allows no shorter interval. */
  private static final long TICK_MILLIS = 1000;

  @Resource private TimerService timers;
  @Inject private Flows flows;
  @Inject private Fitness fitness;
  @Inject private Shifts shifts;

  @PostConstruct
  void start() {
    flows.all().forEach(fitness::checkAtDeployment);
    shifts.open();
    timers.createIntervalTimer(0, TICK_MILLIS, new TimerConfig(null, false));
  }

  /** Payara deletes a timer that fails twice, so this one has no transaction and throws nothing. */
  @Timeout
  void tick() {
    try {
      shifts.startIdle();
    } catch (Throwable e) {
      System.getLogger("dev.reprise").log(Level.WARNING, "Chores could not be started", e);
    }
  }

  @PreDestroy
  void stop() {
    shifts.close();
    flows.all().forEach(flow -> flow.listeners().forEach(Subscription::release));
  }
}
