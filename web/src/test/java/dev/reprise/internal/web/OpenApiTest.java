package dev.reprise.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.internal.web.api.Resource;
import dev.reprise.internal.web.http.Fields;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

class OpenApiTest {
  @Test
  void theDocumentHasExactlyTheServedOperationsAndTheirRoles() throws Exception {
    assertThat(served()).containsExactlyInAnyOrderElementsOf(documented());
  }

  private static List<String> served() throws Exception {
    List<String> operations = new ArrayList<>();
    Path classes = Path.of(Resource.class.getResource("Resource.class").toURI()).getParent();
    try (Stream<Path> files = Files.list(classes)) {
      for (String name : files.map(file -> file.getFileName().toString()).toList()) {
        Class<?> type =
            Class.forName(Resource.class.getPackageName() + "." + name.replace(".class", ""));
        if (type.getSuperclass() == Resource.class) {
          ((Resource) type.getConstructor().newInstance())
              .routes()
              .forEach(
                  route ->
                      operations.add(
                          route.method() + " " + route.path() + " " + Fields.name(route.role())));
        }
      }
    }
    return operations;
  }

  private static List<String> documented() throws Exception {
    List<String> operations = new ArrayList<>();
    try (InputStream in = Resource.class.getResourceAsStream("/dev/reprise/web/openapi.yaml")) {
      Map<String, Map<String, Map<String, ?>>> document = new Yaml().load(in);
      document
          .get("paths")
          .forEach(
              (path, item) ->
                  item.forEach(
                      (method, value) -> {
                        if (value instanceof Map<?, ?> operation) {
                          Object role =
                              operation.containsKey("x-role") ? operation.get("x-role") : "viewer";
                          operations.add(method.toUpperCase(Locale.ROOT) + " " + path + " " + role);
                        }
                      }));
    }
    return operations;
  }
}
