package dev.reprise.campaign.rig;

import dev.reprise.internal.launch.Node;
import dev.reprise.internal.launch.StateFiles;
import dev.reprise.internal.setup.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One application server of the rig.
 *
 * @param links its ways to the broker and the database, if those are other processes
 * @param calls its listeners' log
 */
public record Member(String name, Node node, Api api, List<Relay> links, Path calls) {
  /** Setting a server up takes long, so the result is kept from before its first start. */
  void startAfresh(Path archive) throws IOException {
    Path dir = node.spec().dir();
    Path unused = dir.resolveSibling(name + ".unused");
    StateFiles.deleteTree(dir);
    Files.writeString(calls, "");
    if (Files.exists(unused)) {
      StateFiles.copyTree(unused, dir);
      StateFiles.deleteTree(unused);
    }
    node.provision();
    StateFiles.copyTree(dir, unused);
    node.start();
    deploy(archive);
  }

  public void deploy(Path archive) throws IOException {
    Optional<String> refusal = node.deploy(archive);
    if (refusal.isPresent()) {
      throw new SetupException(name + " refused the deployment: " + refusal.get());
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
