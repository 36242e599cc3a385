package dev.reprise.internal.setup.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.internal.setup.Checkout;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

class PrintTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @ParameterizedTest
  @CsvSource({
    "broker.xml, broker.xml",
    "wildfly, wildfly.cli",
    "wildfly-external, wildfly-external.cli",
    "payara, payara.asadmin"
  })
  void theShippedFilesAreWhatTheCommandPrints(String format, String file) {
    assertThat(print(format)).isZero();
    assertThat(Checkout.root().resolve("artemis-config/orders/" + file))
        .as("run artemis-config/configure print %s > artemis-config/orders/%s", format, file)
        .hasContent(out.toString());
  }

  @Test
  void anotherTableGivesOneQueueForEachDistinctTier() throws Exception {
    print("--flow=invoices", "-Dreprise.invoices.retries=10s,2h,2h");

    assertThat(xpath("count(//queue[starts-with(@name, 'invoices.retry.')])")).isEqualTo("2");
    assertThat(setting("invoices.retry.2h", "max-delivery-attempts")).isEqualTo("-1");
    assertThat(setting("invoices.main", "dead-letter-address")).isEqualTo("invoices.dlq");
    assertThat(out.toString()).doesNotContain("orders");
  }

  @ParameterizedTest
  @CsvSource({"retry, 30", "dead-letter, 30", "ordered, -1", "stop, -1"})
  void theBrokerMovesNoMessageOfAFlowThatKeepsOrder(String mode, String limit) throws Exception {
    print("-Dreprise.defaults.mode=" + mode);

    assertThat(setting("orders.main", "max-delivery-attempts")).isEqualTo(limit);
  }

  @Test
  void queuesThatExistUnderOtherNamesGetTheSettingsAndTheRights() throws Exception {
    print("-Dreprise.orders.queue.main=jms.queue.in", "-Dreprise.orders.queue.dlq=jms.queue.dead");

    assertThat(setting("jms.queue.in", "expiry-address")).isEqualTo("jms.queue.dead");
    assertThat(roles("jms.queue.in", "send")).isEqualTo("amq,reprise,orders-producer");
    assertThat(out.toString()).doesNotContain("orders.main", "orders.dlq");
  }

  @Test
  void theBasicRoleCanOnlySendConsumeAndBrowseTheFlowsQueues() throws Exception {
    print("security", "--flow=orders", "--flow=invoices");

    String granted = "//permission[contains(concat(@roles, ','), ',reprise,')]";
    assertThat(xpath("count(" + granted + ")")).isEqualTo(Integer.toString(2 * 7 * 3));
    assertThat(roles("orders.dlq", "consume")).isEqualTo("amq,reprise");
    assertThat(roles("activemq.management", "manage")).isEqualTo("amq,reprise-manage");
    assertThat(xpath("count(//security-setting[@match='activemq.management'])")).isEqualTo("1");
    assertThat(xpath("count(//security-setting[@match='#'])"))
        .as("the owner's own rights on # are not replaced")
        .isEqualTo("0");
  }

  @ParameterizedTest
  @CsvSource({
    "-Dreprise.orders.retries=soon, the tier soon",
    "-Dreprise.invoices.mode=stop, names no flow",
    "-Dmode=stop, is not a setting",
    "--flow=a<b, is refused",
    "yaml, Unknown format yaml"
  })
  void aMistakeGetsOneLineAndNoOutput(String argument, String words) {
    assertThat(print(argument)).isNotZero();
    assertThat(err.toString().lines()).singleElement().asString().contains(words);
    assertThat(out.toString()).isEmpty();
  }

  private int print(String... arguments) {
    return Commands.of(new Configure())
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(Stream.concat(Stream.of("print"), Stream.of(arguments)).toArray(String[]::new));
  }

  private String setting(String address, String name) throws XPathExpressionException {
    return xpath("//address-setting[@match='" + address + "']/" + name);
  }

  private String roles(String address, String right) throws XPathExpressionException {
    return xpath("//*[@match='" + address + "']/permission[@type='" + right + "']/@roles");
  }

  private String xpath(String expression) throws XPathExpressionException {
    var xml = new InputSource(new StringReader("<core>" + out + "</core>"));
    return XPathFactory.newDefaultInstance().newXPath().evaluate(expression, xml);
  }
}
