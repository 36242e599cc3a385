package dev.reprise.internal.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A WildFly or a Payara, set up by the same scripts that users run on theirs. */
public interface Node extends Service {
  NodeSpec spec();

  /** Text that changes whenever {@link #provision} would give another result. */
  String fingerprint() throws IOException;

  /** Creates the server's directory, or brings it up to date. Call it before the first start. */
  void provision() throws IOException;

  /**
   * Deploys or redeploys the archive under its file's name. It stays through restarts.
   *
   * @return the server's words if it refused, in which case nothing is left deployed
   */
  Optional<String> deploy(Path archive) throws IOException;

  void undeploy(String fileName) throws IOException;

  /** Sets a system property through the management interface. */
  void setProperty(String name, String value) throws IOException;

  void removeProperty(String name) throws IOException;

  Path log();
}
