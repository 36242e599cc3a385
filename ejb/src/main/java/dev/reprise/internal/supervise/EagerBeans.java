package dev.reprise.internal.supervise;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.DependsOn;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.enterprise.inject.spi.Extension;
import jakarta.inject.Inject;

/**
 * Creates Reprise's beans as the application deploys. Payara injects nothing, and says nothing,
 * into a bean that is first used outside a component, as it would be after a commit.
 */
@Startup
@Singleton(name = "RepriseEagerBeans")
@DependsOn("RepriseTimers")
@TransactionManagement(TransactionManagementType.BEAN)
public class EagerBeans {
  /** The web module's beans are left to its own requests. */
  private static final String LIBRARY = "dev\\.reprise\\.internal\\.(?!web\\.).*";

  @Inject private BeanManager beans;

  @PostConstruct
  void createAll() {
    for (Bean<?> bean : beans.getBeans(Object.class, Any.Literal.INSTANCE)) {
      if (bean.getScope() == ApplicationScoped.class
          && bean.getBeanClass().getName().matches(LIBRARY)
          && !Extension.class.isAssignableFrom(bean.getBeanClass())) {
        create(bean);
      }
    }
  }

  private <T> void create(Bean<T> bean) {
    beans.getContext(ApplicationScoped.class).get(bean, beans.createCreationalContext(bean));
  }
}
