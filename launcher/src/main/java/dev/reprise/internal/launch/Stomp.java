package dev.reprise.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.Map;

/** Just enough STOMP 1.2 to send, as a producer in any language would. */
public final class Stomp implements AutoCloseable {
  private final Socket socket;
  private final InputStream in;

  public Stomp(int port, User user) throws IOException {
    socket = new Socket();
    socket.connect(Ports.address(port));
    socket.setSoTimeout(30_000);
    socket.setTcpNoDelay(true);
    in = new BufferedInputStream(socket.getInputStream());
    exchange(
        "CONNECT",
        Map.of(
            "accept-version",
            "1.2",
            "host",
            Ports.HOST,
            "login",
            user.name(),
            "passcode",
            user.password()),
        new byte[0]);
  }

  /** Sends a persistent text message. */
  public void send(String queue, String body) throws IOException {
    send(queue, body.getBytes(UTF_8), Map.of());
  }

  /**
   * Returns once the broker has the message. It is persistent unless the headers say otherwise, and
   * a {@code content-length} header makes it a bytes message.
   */
  public void send(String queue, byte[] body, Map<String, String> headers) throws IOException {
    var all = new LinkedHashMap<String, String>();
    all.put("destination", queue);
    all.put("persistent", "true");
    all.put("receipt", "1");
    headers.forEach((name, value) -> all.put(escape(name), escape(value)));
    exchange("SEND", all, body);
  }

  private void exchange(String command, Map<String, String> headers, byte[] body)
      throws IOException {
    var head = new StringBuilder(command).append('\n');
    headers.forEach((name, value) -> head.append(name).append(':').append(value).append('\n'));
    var frame = new ByteArrayOutputStream();
    frame.write(head.append('\n').toString().getBytes(UTF_8));
    frame.write(body);
    frame.write(0);
    frame.writeTo(socket.getOutputStream());

    var bytes = new ByteArrayOutputStream();
    for (int next = in.read(); next > 0; next = in.read()) {
      bytes.write(next);
    }
    String answer = bytes.toString(UTF_8).strip();
    if (!answer.startsWith("CONNECTED") && !answer.startsWith("RECEIPT")) {
      throw new IOException("The broker refused " + command + ": " + answer);
    }
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\").replace("\r", "\\r").replace("\n", "\\n").replace(":", "\\c");
  }

  @Override
  public void close() throws IOException {
    try (socket) {
      // Without it the broker logs a failed connection.
      exchange("DISCONNECT", Map.of("receipt", "1"), new byte[0]);
    }
  }
}
