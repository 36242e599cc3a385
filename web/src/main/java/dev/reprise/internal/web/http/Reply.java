package dev.reprise.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;

/** An answer that is ready to be sent. */
@FunctionalInterface
public interface Reply {
  void send(HttpServletResponse response) throws IOException;

  static Reply ok(Fields object) {
    return json(200, object);
  }

  static Reply ok(List<Fields> array) {
    return text(200, "application/json", Fields.value(array).toString());
  }

  static Reply page(long total, List<Fields> items) {
    return ok(new Fields().with("total", total).with("items", items));
  }

  static Reply json(int status, Fields object) {
    return text(status, "application/json", object.toString());
  }

  static Reply noContent() {
    return response -> response.setStatus(204);
  }

  static Reply text(int status, String type, String text) {
    return bytes(status, type, text.getBytes(UTF_8));
  }

  static Reply bytes(int status, String type, byte[] bytes) {
    return response -> {
      response.setStatus(status);
      response.setContentType(type);
      response.setContentLength(bytes.length);
      response.getOutputStream().write(bytes);
    };
  }

  /** Makes a browser save the reply instead of showing it. */
  default Reply asAttachment(String fileName) {
    String safeName = fileName.replaceAll("[^A-Za-z0-9._-]", "_");
    return response -> {
      response.setHeader("Content-Disposition", "attachment; filename=\"" + safeName + "\"");
      send(response);
    };
  }
}
