package dev.reprise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.reprise");

  @Test
  void packagesDependOneWay() {
    slices().matching("dev.reprise.internal.(*)..").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void theDecisionNeedsNoContainerBrokerStoreOrClock() {
    var pure = noClasses().that().resideInAnyPackage("..decision", "..settings", "..message");
    pure.should()
        .dependOnClassesThat()
        .resideInAnyPackage("jakarta..", "java.sql..", "..container", "..broker", "..flow")
        .check(MAIN);
    pure.should()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(MAIN);
  }

  @Test
  void onlyTheBrokerPackageKnowsArtemis() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..broker")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.activemq..")
        .check(MAIN);
  }

  @Test
  void handlingAMessageDoesNotDependOnTheOperatorsTools() {
    noClasses()
        .that()
        .resideInAnyPackage("..consume", "..order", "..retry", "..flow")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..deadletter", "..job", "..audit", "..alert", "..supervise")
        .check(MAIN);
  }
}
