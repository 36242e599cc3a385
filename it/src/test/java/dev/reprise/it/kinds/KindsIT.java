package dev.reprise.it.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.Archives;
import dev.reprise.it.harness.OnPlatform;
import dev.reprise.it.harness.StubErp;
import jakarta.jms.Message;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of MDB and set-up is either protected, or refused with its fix. */
class KindsIT extends OnPlatform {
  private static final String WAR = "kinds.war";
  private static final String DESCRIPTOR =
      """
      <ejb-jar xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0">
        <enterprise-beans>
          <message-driven>
            <ejb-name>InDescriptor</ejb-name>
            <ejb-class>%s</ejb-class>
            <messaging-type>jakarta.jms.MessageListener</messaging-type>
            <transaction-type>%s</transaction-type>
            <activation-config>
              <activation-config-property>
                <activation-config-property-name>destinationLookup</activation-config-property-name>
                <activation-config-property-value>jms/kinds.main</activation-config-property-value>
              </activation-config-property>
              <activation-config-property>
                <activation-config-property-name>destinationType</activation-config-property-name>
                <activation-config-property-value>jakarta.jms.Queue</activation-config-property-value>
              </activation-config-property>
            </activation-config>
          </message-driven>
        </enterprise-beans>
      </ejb-jar>
      """;

  private final String tag = UUID.randomUUID().toString();
  private boolean deployed;

  private static WebArchive war(Class<?> bean) {
    return Archives.war(WAR, Reporting.class, bean);
  }

  private static WebArchive declared(String transactions) {
    String descriptor = DESCRIPTOR.formatted(InDescriptor.class.getName(), transactions);
    return war(InDescriptor.class)
        .addAsWebInfResource(new StringAsset(descriptor), "ejb-jar.xml")
        .addAsWebInfResource(
            new StringAsset(
                "<beans xmlns=\"https://jakarta.ee/xml/ns/jakartaee\" version=\"4.0\" bean-discovery-mode=\"all\"/>"),
            "beans.xml");
  }

  private Optional<String> deploy(WebArchive war) {
    int logged = platform.log().length();
    Optional<String> refusal = platform.deploy(war);
    deployed = refusal.isEmpty();
    return refusal.map(words -> words + platform.log().substring(logged));
  }

  @AfterEach
  void undeploy() {
    if (deployed) {
      platform.undeploy(WAR);
    }
    platform.broker().purge("kinds.main");
  }

  private void send(String region) {
    platform
        .broker()
        .send(
            "kinds.main",
            session -> {
              Message message = session.createTextMessage(tag + " " + region);
              message.setStringProperty("region", region);
              return message;
            });
  }

  private void assertRetriedOnce() {
    platform.erp().answer(tag, 500, 200);
    send("eu");
    awaitCalls(tag + " eu 0", tag + " eu 1");
  }

  private void awaitCalls(String... bodies) {
    await()
        .untilAsserted(
            () ->
                assertThat(platform.erp().calls(tag))
                    .extracting(StubErp.Call::body)
                    .containsExactly(bodies));
  }

  @Test
  void aBeanWithASelectorGetsItsOwnRetriesAndNothingElse() {
    assertThat(deploy(war(WithSelector.class))).isEmpty();
    send("us");

    assertRetriedOnce();
  }

  @Test
  void aBeanThatADescriptorDeclaresIsProtected() {
    assertThat(deploy(declared("Container"))).isEmpty();

    assertRetriedOnce();
  }

  @Test
  void aDescriptorThatTakesTheTransactionAwayStallsTheFlowWithTheFix() {
    send("eu");

    assertThat(deploy(declared("Bean"))).isEmpty();

    await()
        .until(
            () -> platform.log().contains("InDescriptor does not receive in a container-managed"));
    await().until(() -> platform.broker().consumers("kinds.main") == 0);
    assertThat(platform.erp().calls(tag)).isEmpty();
    assertThat(platform.broker().depth("kinds.main")).isEqualTo(1);
  }

  @Test
  void aBeanThatCannotBeCreatedAtFirstLosesNothing() {
    send("eu");

    assertThat(deploy(war(HardToCreate.class))).isEmpty();

    awaitCalls(tag + " eu 0");
  }

  @Test
  void aSessionThatCannotJoinItsTransactionLosesNothingAndCostsNoAttempt() {
    int logged = platform.log().length();
    platform.erp().answer(tag, 200, 500, 200);
    assertThat(deploy(war(HardToEnlist.class))).isEmpty();
    send("eu");
    // Long enough for the supervisor to have seen each session.
    await().during(Duration.ofSeconds(1)).until(() -> platform.broker().depth("kinds.main") == 0);

    send("us");

    awaitCalls(tag + " eu 0", tag + " us 0", tag + " us 1");
    assertThat(platform.log().substring(logged)).contains("The message goes back");
  }

  @Test
  void aSessionIsGuardedFromItsFirstDeliveryWhenItIsOpenedAnew() {
    int logged = platform.log().length();
    platform.erp().answer(tag, 500, 200);
    assertThat(deploy(war(HardToEnlist.class))).isEmpty();

    send("anew");

    awaitCalls(tag + " anew 0", tag + " anew 1");
    assertThat(platform.log().substring(logged)).contains("The message goes back");
  }

  @Test
  void aBeanThatKeepsFailingToBeCreatedStallsAnOrderedFlowUntilItCanBe() {
    int logged = platform.log().length();
    String body = "{\"key\":\"" + tag + "\"}";
    assertThat(deploy(war(NotYetCreatable.class))).isEmpty();
    platform.broker().send("switching.main", body);

    await()
        .until(
            () ->
                platform
                    .log()
                    .substring(logged)
                    .contains(
                        "switching: the flow is stalled: The server cannot call the listener"));
    int stalled = platform.log().length();
    platform.setProperty("kinds.creatable", "true");
    try {
      awaitCalls(body + " 0");
      await()
          .until(
              () -> platform.log().substring(stalled).contains("switching: the flow is running"));
    } finally {
      platform.resetProperty("kinds.creatable");
    }
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        Arguments.of(OnTopic.class, "divert the topic to the queue kinds.main"),
        Arguments.of(BeanManaged.class, "remove bean-managed transactions"),
        Arguments.of(NotSupported.class, "NOT_SUPPORTED"),
        Arguments.of(OnAnotherQueue.class, "set reprise.kinds.queue.main=scratch"),
        Arguments.of(WithMissingTier.class, "The queue kinds.retry.9m does not exist"),
        Arguments.of(OrderedWithDeliveryLimit.class, "set max-delivery-attempts=-1"),
        Arguments.of(WithUnknownSetting.class, "comit=batch is not a setting"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void whatCannotBeProtectedIsRefusedWithItsFixAndLosesNothing(Class<?> bean, String fix) {
    send("eu");

    assertThat(deploy(war(bean))).get().asString().contains(fix);
    assertThat(platform.erp().calls(tag)).isEmpty();
    await().until(() -> platform.broker().browse("kinds.main").size() == 1);
  }

  @Test
  void withARequiredSettingMissingNothingIsConsumedUntilItIsSet() {
    send("eu");
    assertThat(deploy(war(NeedingEndpoint.class))).isEmpty();
    await().until(() -> platform.log().contains("reprise.kinds.endpoint is not set"));
    await().until(() -> platform.broker().consumers("kinds.main") == 0);
    assertThat(platform.erp().calls(tag)).isEmpty();

    platform.setProperty("reprise.kinds.endpoint", "http://127.0.0.1/");
    try {
      awaitCalls(tag + " eu 0");
    } finally {
      platform.resetProperty("reprise.kinds.endpoint");
    }
  }

  @Test
  void switchingOrderOffStrandsNoHeldMessage() {
    platform.erp().on(tag, call -> call.body().contains("first") ? 500 : 200);
    assertThat(deploy(war(Switching.class))).isEmpty();
    platform
        .broker()
        .send(
            "switching.main",
            Stream.of("first", "second", "third")
                .map(word -> "{\"key\":\"" + tag + "\",\"is\":\"" + word + "\"}")
                .toArray(String[]::new));
    await()
        .until(
            () ->
                platform.broker().depth("switching.retry.1h") == 1
                    && platform.broker().depth("switching.keyed") == 0);
    platform.undeploy(WAR);
    assertThat(platform.erp().calls(tag)).hasSize(1);

    platform.setProperty("reprise.switching.mode", "retry");
    try {
      assertThat(deploy(war(Switching.class))).isEmpty();
      await().until(() -> platform.erp().calls(tag).size() == 3);
    } finally {
      platform.resetProperty("reprise.switching.mode");
    }
  }
}
