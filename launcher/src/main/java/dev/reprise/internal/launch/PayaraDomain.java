package dev.reprise.internal.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.w3c.dom.Element;

/** Makes a copy of the stock domain that listens on loopback only, from its first start. */
public final class PayaraDomain {
  private static final String CONFIG = "//config[@name='server-config']";

  private PayaraDomain() {}

  public static void create(Path domain, Ports ports) throws IOException {
    StateFiles.copyTree(Distribution.payara().resolve("glassfish/domains/domain1"), domain);
    var xml = new Xml(domain.resolve("config/domain.xml"));
    xml.set(CONFIG + "//network-listener | //iiop-listener", "address", Ports.HOST);
    xml.set(CONFIG + "//network-listener[@name='http-listener-1']", "port", ports.http());
    xml.set(CONFIG + "//network-listener[@name='admin-listener']", "port", ports.payaraAdmin());
    xml.set(CONFIG + "//network-listener[@name='http-listener-2']", "enabled", false);
    xml.set("//jmx-connector | //hazelcast-config-specific-configuration", "enabled", false);
    for (Element listener : xml.select(CONFIG + "//iiop-listener")) {
      int port = Integer.parseInt(listener.getAttribute("port")) + ports.offset();
      listener.setAttribute("port", Integer.toString(port));
    }
    for (Element url : xml.select("//jdbc-connection-pool/property[@name='URL']")) {
      url.setAttribute("value", url.getAttribute("value").replace(";AUTO_SERVER=TRUE", ""));
    }
    Element config = xml.select(CONFIG).get(0);
    Element openMq = config.getOwnerDocument().createElement("jms-service");
    openMq.setAttribute("type", "DISABLED");
    config.appendChild(openMq);
    xml.select(CONFIG + "//jvm-options[starts-with(., '-Xmx')]").forEach(Xml::remove);
    xml.save();
    // One log file, however long it gets.
    Files.writeString(
        domain.resolve("config/logging.properties"),
        "\ncom.sun.enterprise.server.logging.GFFileHandler.rotationLimitInBytes=0\n",
        StandardOpenOption.APPEND);
  }
}
