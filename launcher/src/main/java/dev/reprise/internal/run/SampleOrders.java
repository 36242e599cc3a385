package dev.reprise.internal.run;

import dev.reprise.internal.launch.Stomp;
import dev.reprise.internal.launch.User;
import java.io.IOException;
import java.util.List;

/** The demo's orders: some succeed, some become ready later, and some never do. */
final class SampleOrders {
  private static final String ORDER =
      "{\"orderId\":\"ORD-%d\",\"customer\":\"%s\",\"total\":%s,\"retryCount\":0}";

  private record Sample(String customer, String total) {}

  private static final List<Sample> SAMPLES =
      List.of(
          new Sample("acme", "19.90"),
          new Sample(SampleErp.NEW_CUSTOMER, "240.00"),
          new Sample("acme", "7.50"),
          new Sample(SampleErp.BLOCKED_CUSTOMER, "1180.00"),
          new Sample("acme", "-35.00"),
          new Sample(SampleErp.NEW_CUSTOMER, "62.25"),
          new Sample(SampleErp.BLOCKED_CUSTOMER, "99.00"),
          new Sample("acme", "410.10"));

  private SampleOrders() {}

  static void send(int port, User user, String queue) throws IOException {
    try (var stomp = new Stomp(port, user)) {
      int number = 1001;
      for (Sample sample : SAMPLES) {
        stomp.send(queue, ORDER.formatted(number++, sample.customer(), sample.total()));
      }
    }
  }
}
