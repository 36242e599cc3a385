package dev.reprise.it.harness;

import java.lang.annotation.Annotation;
import org.jboss.arquillian.container.spi.client.container.DeployableContainer;
import org.jboss.arquillian.core.spi.LoadableExtension;
import org.jboss.arquillian.test.api.ArquillianResource;
import org.jboss.arquillian.test.spi.enricher.resource.ResourceProvider;

/** Tells Arquillian of the container, and gives tests the {@link Platform}. */
public final class PlatformExtension implements LoadableExtension, ResourceProvider {
  @Override
  public void register(ExtensionBuilder builder) {
    builder.service(DeployableContainer.class, PlatformContainer.class);
    builder.service(ResourceProvider.class, PlatformExtension.class);
  }

  @Override
  public boolean canProvide(Class<?> type) {
    return type == Platform.class;
  }

  @Override
  public Object lookup(ArquillianResource resource, Annotation... qualifiers) {
    // A test that failed half-way through an outage must not fail all that follow.
    Platform.current().start();
    return Platform.current();
  }
}
