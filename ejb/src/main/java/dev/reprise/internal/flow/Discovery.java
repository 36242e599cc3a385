package dev.reprise.internal.flow;

import dev.reprise.Retried;
import dev.reprise.internal.container.SetupException;
import dev.reprise.internal.container.Transactions;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.spi.AfterDeploymentValidation;
import jakarta.enterprise.inject.spi.Extension;
import jakarta.enterprise.inject.spi.ProcessAnnotatedType;
import jakarta.enterprise.inject.spi.ProcessInjectionTarget;
import jakarta.enterprise.inject.spi.ProcessSessionBean;
import jakarta.enterprise.inject.spi.WithAnnotations;
import jakarta.interceptor.Interceptor;
import java.lang.reflect.Modifier;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the application's {@link Retried} beans while CDI starts. */
public class Discovery implements Extension {
  private final Set<Class<?>> beans = ConcurrentHashMap.newKeySet();
  private volatile boolean sawOwnSessionBean;

  void type(@Observes @WithAnnotations(Retried.class) ProcessAnnotatedType<?> event) {
    consider(event.getAnnotatedType().getJavaClass());
  }

  /** An MDB that only a descriptor declares is no CDI type, but it is an injection target. */
  void target(@Observes ProcessInjectionTarget<?> event) {
    consider(event.getAnnotatedType().getJavaClass());
  }

  void sessionBean(@Observes ProcessSessionBean<?> event) {
    if (event.getBean().getBeanClass().equals(Transactions.class)) {
      sawOwnSessionBean = true;
    }
  }

  void validate(@Observes AfterDeploymentValidation event) {
    if (!sawOwnSessionBean) {
      event.addDeploymentProblem(
          new SetupException(
              "reprise-ejb is in the EAR's library folder, where its timers cannot run: make it an"
                  + " EJB module (in Maven, give the dependency <type>ejb</type>)"));
    }
  }

  private void consider(Class<?> type) {
    if (type.isAnnotationPresent(Retried.class)
        && !type.isAnnotationPresent(Interceptor.class)
        && !Modifier.isAbstract(type.getModifiers())) {
      beans.add(type);
    }
  }

  public Set<Class<?>> beans() {
    return Set.copyOf(beans);
  }
}
