package dev.reprise.internal.broker;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.activemq.artemis.ra.ActiveMQResourceAdapter;
import org.junit.jupiter.api.Test;

class EnlistmentTest {
  @Test
  void theStockAdapterIsRefusedOnPayaraAlone() {
    assertThat(Enlistment.adapterProblem(true, ActiveMQResourceAdapter.class))
        .hasValueSatisfying(problem -> assertThat(problem).contains("artemis.rar"));
    assertThat(Enlistment.adapterProblem(false, ActiveMQResourceAdapter.class)).isEmpty();
  }
}
