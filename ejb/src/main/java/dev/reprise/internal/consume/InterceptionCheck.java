package dev.reprise.internal.consume;

import dev.reprise.Retried;
import dev.reprise.internal.container.SetupException;
import dev.reprise.internal.flow.Discovery;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.spi.AfterDeploymentValidation;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.enterprise.inject.spi.Extension;
import jakarta.enterprise.inject.spi.ProcessBean;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Refuses a {@link Retried} bean that would run without its interceptor. WildFly silently applies
 * none in a module of an EAR that has neither a beans.xml nor a CDI bean, and an MDB is no CDI
 * bean.
 */
public class InterceptionCheck implements Extension {
  private final Set<ClassLoader> modulesWithBeans = ConcurrentHashMap.newKeySet();

  void bean(@Observes ProcessBean<?> event) {
    ClassLoader module = event.getBean().getBeanClass().getClassLoader();
    if (module != null) {
      modulesWithBeans.add(module);
    }
  }

  void validate(@Observes AfterDeploymentValidation event, BeanManager beans) {
    for (Class<?> bean : beans.getExtension(Discovery.class).beans()) {
      if (!modulesWithBeans.contains(bean.getClassLoader()) && !hasBeansXml(bean)) {
        event.addDeploymentProblem(
            new SetupException(
                bean.getName()
                    + " is in a module that CDI leaves out, so @Retried would do nothing: add an"
                    + " empty META-INF/beans.xml beside its classes"));
      }
    }
    modulesWithBeans.clear();
  }

  private static boolean hasBeansXml(Class<?> bean) {
    String file = bean.getName().replace('.', '/') + ".class";
    String location = Objects.toString(bean.getClassLoader().getResource(file));
    String own = location.replace(file, "META-INF/beans.xml");
    return bean.getClassLoader()
        .resources("META-INF/beans.xml")
        .anyMatch(found -> found.toString().equals(own));
  }
}
