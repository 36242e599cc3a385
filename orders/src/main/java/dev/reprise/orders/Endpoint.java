package dev.reprise.orders;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.Attempt;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Map;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/** Makes the HTTP calls, over connections that all sessions share. Thread-safe. */
@ApplicationScoped
public class Endpoint {
  private static final int CONNECTIONS = 1024;
  private static final ContentType JSON = ContentType.create("application/json");

  /** How much of an answer goes into a failure's reason. */
  private static final int QUOTED_BYTES = 500;

  /** Reading an answer to its end keeps the connection, but a longer one is not worth it. */
  private static final int READ_BYTES = 64 << 10;

  private final Deadlines deadlines = new Deadlines();
  private volatile Timeout connectTimeout = Timeout.ofSeconds(5);
  private volatile @Nullable Target latest;

  /** A minimal client neither retries nor follows redirects, and keeps no cookies. */
  private final CloseableHttpClient client =
      HttpClients.createMinimal(
          PoolingHttpClientConnectionManagerBuilder.create()
              .useSystemProperties()
              .setMaxConnTotal(CONNECTIONS)
              .setMaxConnPerRoute(CONNECTIONS)
              .setConnectionConfigResolver(
                  route ->
                      ConnectionConfig.custom()
                          .setConnectTimeout(connectTimeout)
                          .setValidateAfterInactivity(TimeValue.ofMilliseconds(500))
                          .build())
              .build());

  private record Answer(int status, String start) {}

  public void post(String json, Attempt attempt) {
    Target target = targetFor(attempt.settings());
    HttpPost request = target.newRequest();
    request.setEntity(new ByteArrayEntity(json.getBytes(UTF_8), JSON));
    request.setHeader("Reprise-Id", attempt.id());
    request.setHeader("Reprise-Retry-Count", attempt.retryCount());
    request.setHeader("Idempotency-Key", attempt.attemptId());
    Answer answer = call(request, target);
    String quoted = target.withoutSecrets(answer.start());
    Answers.judge(answer.status(), quoted.substring(0, Math.min(quoted.length(), QUOTED_BYTES)));
  }

  private Target targetFor(Map<String, String> settings) {
    Target target = latest;
    if (target == null || !target.settings.equals(settings)) {
      target = new Target(settings);
      connectTimeout = target.connectTimeout;
      latest = target;
    }
    return target;
  }

  private Answer call(HttpPost request, Target target) {
    deadlines.watch(request, target.timeout);
    Answer answer = null;
    try (ClassicHttpResponse response = client.executeOpen(target.host, request, null)) {
      answer = new Answer(response.getCode(), start(response, request));
      return answer;
    } catch (IOException | IllegalStateException e) {
      if (answer != null) {
        return answer;
      }
      throw new EndpointException(
          request.isCancelled() || e instanceof InterruptedIOException
              ? "The endpoint did not answer in time"
              : "The endpoint cannot be reached: " + e.getMessage());
    } finally {
      deadlines.release(request);
    }
  }

  /** The status has been given, so a failure to read the rest changes nothing. */
  private static String start(ClassicHttpResponse response, HttpPost request) {
    try {
      if (response.getEntity() == null) {
        return "";
      }
      byte[] bytes = response.getEntity().getContent().readNBytes(READ_BYTES);
      if (bytes.length == READ_BYTES) {
        request.cancel();
      }
      return response.getCode() / 100 == 2 ? "" : new String(bytes, UTF_8);
    } catch (IOException cutOff) {
      return "";
    }
  }

  @PreDestroy
  void close() {
    deadlines.close();
    client.close(CloseMode.GRACEFUL);
  }
}
