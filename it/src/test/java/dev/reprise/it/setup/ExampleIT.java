package dev.reprise.it.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.reprise.it.harness.OnPlatform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.EnterpriseArchive;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The example beside {@code reprise.ear}, on one server. */
@Tag("slow")
class ExampleIT extends OnPlatform {
  @Test
  void itWorksAsAWarWithItsOwnConsole() throws IOException {
    whileDeployed(
        Example.built().war(),
        () -> {
          var letters = "/billing/reprise/api/flows/invoices/dead-letters?q=billing.war";
          await().until(() -> platform.as("viewer").get(letters).json().getInt("total") == 1);
          assertThat(platform.as("viewer").get("/billing/reprise/api/flows").body())
              .contains("customers", "invoices")
              .doesNotContain("orders");
        });
  }

  @Test
  void itWorksInsideAnEar() throws IOException {
    whileDeployed(
        Example.built().ear(),
        () -> assertThat(platform.broker().consumers("customers.keyed")).isPositive());
  }

  @Test
  void withoutItsBeansXmlWildFlyRefusesTheEarAndNamesTheFix() throws IOException {
    assumeFalse(platform.isPayara(), "Payara intercepts such a module too");
    var ear = ShrinkWrap.createFromZipFile(EnterpriseArchive.class, Example.built().ear().toFile());
    var module = ear.getAsType(JavaArchive.class, "billing.jar");
    module.delete("META-INF/beans.xml");

    try {
      assertThat(platform.deploy(ear)).get().asString().contains("add an empty META-INF/beans.xml");
    } finally {
      platform.undeploy(ear.getName());
    }
  }

  @Test
  void theLibraryBringsTwoSmallJarsAndNoOrdersListener() throws IOException {
    try (var ear = new ZipFile(Example.built().ear().toFile())) {
      List<String> jars =
          ear.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".jar")).toList();
      assertThat(jars)
          .containsExactlyInAnyOrder(
              "billing.jar", "reprise-ejb.jar", "lib/jackson-core.jar", "lib/jspecify.jar");
    }
  }

  private void whileDeployed(Path archive, Runnable check) {
    String name = archive.getFileName().toString();
    platform.awaitHealthy();
    int ordersConsumers = platform.broker().consumers("orders.main");
    assertThat(platform.deploy(archive)).isEmpty();
    try {
      Example.exercise(platform.broker(), "invoices.main", name, platform::log);
      assertThat(platform.broker().consumers("orders.main")).isEqualTo(ordersConsumers);
      check.run();
    } finally {
      platform.undeploy(name);
    }
    platform.erp().answer("BESIDE-" + name, 503, 200);
    platform.broker().send("orders.main", Orders.body("BESIDE-" + name));
    await().until(() -> platform.erp().calls("BESIDE-" + name).size() == 2);
  }
}
