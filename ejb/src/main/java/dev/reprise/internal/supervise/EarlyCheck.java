package dev.reprise.internal.supervise;

import dev.reprise.internal.container.SetupException;
import dev.reprise.internal.flow.Flows;
import dev.reprise.internal.settings.SettingsException;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.enterprise.inject.spi.AfterDeploymentValidation;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.enterprise.inject.spi.Extension;

/**
 * On WildFly, refuses a bad set-up before any bean starts. WildFly activates MDBs while the
 * start-up singletons run, and if one of those then fails, a delivery waits for it for ever and
 * hangs the server.
 */
public class EarlyCheck implements Extension {
  void validate(@Observes AfterDeploymentValidation event, BeanManager beans) {
    if (System.getProperty("jboss.server.data.dir") == null) {
      return;
    }
    Instance<Object> all = beans.createInstance();
    try {
      Fitness fitness = all.select(Fitness.class).get();
      all.select(Flows.class).get().all().forEach(fitness::checkAtDeployment);
    } catch (SetupException | SettingsException refusal) {
      event.addDeploymentProblem(refusal);
    }
  }
}
