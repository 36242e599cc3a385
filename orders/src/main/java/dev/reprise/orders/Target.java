package dev.reprise.orders;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.util.Timeout;

/** Where and how orders are posted. It is parsed once for each change of the settings. */
final class Target {
  private static final String HEADER = "header.";

  final Map<String, String> settings;
  final HttpHost host;
  final Duration timeout;
  final Timeout connectTimeout;

  private final URI url;
  private final RequestConfig config;
  private final Map<String, String> headers = new HashMap<>();
  private final List<String> secrets = new ArrayList<>();

  Target(Map<String, String> settings) {
    this.settings = settings;
    url = URI.create(requireNonNull(settings.get("endpoint")));
    host = HttpHost.create(url);
    timeout = Duration.parse(requireNonNull(settings.get("timeout")));
    connectTimeout = Timeout.of(Duration.parse(requireNonNull(settings.get("connect-timeout"))));
    config = RequestConfig.custom().setResponseTimeout(Timeout.of(timeout)).build();
    settings.forEach(
        (name, value) -> {
          if (name.equals("bearer-token")) {
            headers.put("Authorization", "Bearer " + value);
            secrets.add(value);
          } else if (name.startsWith(HEADER)) {
            headers.put(name.substring(HEADER.length()), value);
            secrets.add(value);
          }
        });
  }

  HttpPost newRequest() {
    HttpPost request = new HttpPost(url);
    request.setConfig(config);
    request.setHeader("User-Agent", "Reprise");
    headers.forEach(request::setHeader);
    return request;
  }

  /** An endpoint may echo the request's headers in its complaint. */
  String withoutSecrets(String answer) {
    String quoted = answer;
    for (String secret : secrets) {
      quoted = secret.length() < 6 ? quoted : quoted.replace(secret, "(hidden)");
    }
    return quoted;
  }
}
