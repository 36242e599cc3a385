package dev.reprise.internal.launch;

import dev.reprise.internal.setup.Database;
import dev.reprise.internal.setup.Destinations;
import dev.reprise.internal.setup.RemoteBroker;
import dev.reprise.internal.setup.ServerPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Describes one application server.
 *
 * @param dir an absolute path, which holds all its state
 * @param broker none for WildFly's embedded one
 * @param users the first also administers a WildFly
 * @param properties its system properties, and so the flows' settings
 * @param jvmOptions such as {@code -Xmx1g}
 */
public record NodeSpec(
    Path dir,
    Ports ports,
    Destinations destinations,
    @Nullable RemoteBroker broker,
    Map<String, Database> databases,
    List<User> users,
    Map<String, String> properties,
    List<String> jvmOptions) {

  /** The node id is kept, so that it survives a move of the directory. */
  ServerPlan plan() throws IOException {
    String nodeId =
        StateFiles.remembered(dir.resolve("node-id"), () -> ServerPlan.nodeIdFor(dir.toString()));
    return new ServerPlan(destinations, databases, nodeId);
  }
}
