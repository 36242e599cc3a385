package dev.reprise.internal.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.internal.message.Body;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Header;
import dev.reprise.internal.message.Trail;
import dev.reprise.internal.store.Store;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays random interleavings against the real SQL. The model is simple: each key's messages must
 * end, by success or discard, in the order in which they were sent, and the listener may see only
 * the oldest that has not ended.
 */
class LineBookModelTest {
  private static final int KEYS = 4;
  private static final int MESSAGES = 60;

  @TempDir static Path folder;
  private static Connection connection;
  private static Store store;

  private final Deque<Envelope> queue = new ArrayDeque<>();
  private final List<Envelope> tier = new ArrayList<>();
  private final List<Envelope> dead = new ArrayList<>();
  private final Map<String, Deque<String>> unended = new HashMap<>();
  private LineBook book;
  private Random random;

  @BeforeAll
  static void openStore() throws SQLException {
    connection =
        DriverManager.getConnection("jdbc:h2:" + folder.resolve("store") + ";WRITE_DELAY=0");
    Connection shared =
        proxy(
            Connection.class,
            (proxy, method, arguments) ->
                method.getName().equals("close") ? null : method.invoke(connection, arguments));
    store = Store.on(proxy(DataSource.class, (proxy, method, arguments) -> shared));
    connection.setAutoCommit(false);
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            LineBookModelTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  @AfterAll
  static void closeStore() throws SQLException {
    connection.close();
  }

  static IntStream seeds() {
    return IntStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eachKeysMessagesEndOnceAndInOrder(int seed) throws SQLException {
    random = new Random(seed);
    book = new LineBook(store, "flow-" + seed);
    book.prepare();
    int sent = 0;
    while (sent < MESSAGES || !queue.isEmpty() || !tier.isEmpty() || !dead.isEmpty()) {
      var step = connection.setSavepoint();
      boolean commits = random.nextInt(6) > 0;
      Runnable onBroker =
          switch (random.nextInt(8)) {
            case 0, 1 -> sent < MESSAGES && commits ? send(sent++) : null;
            case 2 -> comeBack(tier);
            case 3 -> random.nextBoolean() ? comeBack(dead) : discard();
            default -> deliver();
          };
      if (!commits) {
        connection.rollback(step);
      } else if (onBroker != null) {
        onBroker.run();
      }
    }

    assertThat(unended.values()).allMatch(Deque::isEmpty);
    assertThat(
            store.list(
                "SELECT flow FROM reprise_line UNION SELECT flow FROM reprise_held",
                row -> row.getString(1)))
        .isEmpty();
  }

  private Runnable send(int number) {
    String key = "key-" + random.nextInt(KEYS);
    Trail trail = Trail.firstArrival("flow", "m" + number).withKey(key);
    return () -> {
      queue.add(new Envelope(new Header(null, 0, 0, (byte) 4), Map.of(), Body.ofText(""), trail));
      unended.computeIfAbsent(key, same -> new ArrayDeque<>()).add(trail.id());
    };
  }

  private Runnable comeBack(List<Envelope> from) {
    return from.isEmpty() ? null : () -> queue.add(from.remove(random.nextInt(from.size())));
  }

  private Runnable discard() throws SQLException {
    return dead.isEmpty() ? null : end(dead.get(random.nextInt(dead.size())), dead);
  }

  private Runnable deliver() throws SQLException {
    Envelope head = queue.peek();
    if (head == null) {
      return null;
    }
    String key = head.trail().key();
    if (book.arrive(key, head, Instant.EPOCH) == LineBook.Entry.HELD) {
      assertThat(unended.get(key).peek()).as("the oldest is never held").isNotEqualTo(head.id());
      return queue::remove;
    }
    assertThat(head.id()).as("what the listener sees").isEqualTo(unended.get(key).peek());
    int luck = random.nextInt(10);
    if (luck > 3) {
      return end(head, queue);
    }
    book.block(key, head.id(), Instant.EPOCH);
    return () -> (luck == 0 ? dead : tier).add(queue.remove());
  }

  private Runnable end(Envelope ended, Collection<Envelope> from) throws SQLException {
    String key = ended.trail().key();
    Optional<Envelope> next = book.endTurn(key, ended.id(), Instant.EPOCH);
    return () -> {
      from.remove(ended);
      assertThat(unended.get(key).remove()).isEqualTo(ended.id());
      next.ifPresent(queue::add);
    };
  }
}
