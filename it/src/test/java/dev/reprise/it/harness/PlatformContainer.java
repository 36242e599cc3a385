package dev.reprise.it.harness;

import java.util.Optional;
import org.jboss.arquillian.container.spi.client.container.ContainerConfiguration;
import org.jboss.arquillian.container.spi.client.container.DeployableContainer;
import org.jboss.arquillian.container.spi.client.container.DeploymentException;
import org.jboss.arquillian.container.spi.client.protocol.ProtocolDescription;
import org.jboss.arquillian.container.spi.client.protocol.metadata.ProtocolMetaData;
import org.jboss.shrinkwrap.api.Archive;

/** One adapter for both servers. The stock ones can neither kill a server nor outlive its halt. */
public final class PlatformContainer implements DeployableContainer<PlatformContainer.Settings> {
  /** There are none: the Maven profiles choose the server. */
  public static final class Settings implements ContainerConfiguration {
    @Override
    public void validate() {}
  }

  @Override
  public Class<Settings> getConfigurationClass() {
    return Settings.class;
  }

  @Override
  public ProtocolDescription getDefaultProtocol() {
    return new ProtocolDescription("Local");
  }

  @Override
  public void start() {
    Platform.open();
  }

  @Override
  public void stop() {
    Platform.current().close();
  }

  @Override
  public ProtocolMetaData deploy(Archive<?> archive) throws DeploymentException {
    Optional<String> failure = Platform.current().deploy(archive);
    if (failure.isPresent()) {
      throw new DeploymentException(failure.get());
    }
    return new ProtocolMetaData();
  }

  @Override
  public void undeploy(Archive<?> archive) {
    Platform.current().undeploy(archive.getName());
  }
}
