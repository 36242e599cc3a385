package dev.reprise.campaign.fault;

import dev.reprise.campaign.rig.Rig;
import dev.reprise.campaign.rig.Setup;
import dev.reprise.internal.launch.WildFlyNode;
import dev.reprise.internal.launch.Xml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The broker's own limit on disk use. It is brought down to below what is in use, since filling a
 * real disk would harm everything else on it. The broker reads it only as it starts.
 */
final class Allowance {
  private final Rig rig;

  Allowance(Rig rig) {
    this.rig = rig;
  }

  void exhaust(boolean exhausted) throws IOException {
    if (exhausted) {
      rig.broker().process().stop();
    } else {
      // An orderly shutdown of WildFly would wait for the sends that are blocked.
      rig.broker().process().kill();
    }
    if (rig.setup() == Setup.EMBEDDED) {
      var xml =
          new Xml(
              WildFlyNode.install(rig.members().get(0).node().spec().dir()).configurationFile());
      xml.select("//*[local-name()='journal']")
          .get(0)
          .setAttribute("global-max-disk-usage", exhausted ? "1" : "100");
      xml.save();
    } else {
      Path file = rig.dir().resolve("broker/broker.xml");
      String free = exhausted ? Long.toString(Files.getFileStore(file).getTotalSpace()) : "256MB";
      Files.writeString(
          file, Files.readString(file).replaceFirst("(?<=<min-disk-free>)[^<]*", free));
    }
    rig.broker().start();
  }
}
