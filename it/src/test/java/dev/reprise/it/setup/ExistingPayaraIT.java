package dev.reprise.it.setup;

import dev.reprise.internal.launch.Distribution;
import dev.reprise.internal.launch.PayaraDomain;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.PayaraInstall;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@Tag("slow")
@EnabledIfSystemProperty(named = "it.server", matches = "payara")
class ExistingPayaraIT extends ExistingServer {
  @Test
  void withAnExternalBrokerOverTls() throws IOException {
    Path domain = dir.resolve("domains/existing");
    String domains = "--domaindir=" + domain.getParent();
    List<String> address = List.of("--host=" + Ports.HOST, "--port=" + PORTS.payaraAdmin());
    var payara = new PayaraInstall(Distribution.payara(), domain, address);
    var options = new ArrayList<>(startExternalBroker());
    options.add("--domain=" + domain);
    address.forEach(option -> options.add("--asadmin=" + option));
    PayaraDomain.create(domain, PORTS);
    try {
      payara.asadmin("start-domain", domains, "existing").orFail("start");

      configureTwice("payara", payara.home(), options);

      payara.asadmin("stop-domain", domains, "existing").orFail("stop");
      payara.asadmin("start-domain", domains, "existing").orFail("start");
      for (Path archive : List.of(Checkout.ear(), Example.built().war())) {
        payara.asadmin("deploy", archive.toString()).orFail("deploy");
      }
      assertBothApplicationsWork("invoices.main", domain.resolve("logs/server.log"));
    } finally {
      payara.asadmin("stop-domain", "--kill=true", domains, "existing");
    }
    assertPasswordsAreHidden(domain);
  }
}
