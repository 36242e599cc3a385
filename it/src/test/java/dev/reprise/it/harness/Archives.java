package dev.reprise.it.harness;

import dev.reprise.internal.setup.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jboss.shrinkwrap.api.Archive;
import org.jboss.shrinkwrap.api.Filters;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.FileAsset;
import org.jboss.shrinkwrap.api.spec.EnterpriseArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;

/** Applications that adopt Reprise, with the very jars that are in the built EAR. */
public final class Archives {
  private static final String FIXTURE = "dev/reprise/it/fixture";

  private Archives() {}

  /** A WAR with reprise-ejb and these classes. The name ends in {@code .war}. */
  public static WebArchive war(String name, Class<?>... classes) {
    WebArchive war = ShrinkWrap.create(WebArchive.class, name).addClasses(classes);
    return addLibraries(war, ear(), "/(lib/.*|reprise-ejb)\\.jar");
  }

  /** The same with reprise-web, whose console and API are then under {@code <context>/reprise}. */
  public static WebArchive warWithConsole(String name, Class<?>... classes) {
    WebArchive web = ear().getAsType(WebArchive.class, "/reprise-war.war");
    return addLibraries(war(name, classes), web, "/WEB-INF/lib/.*\\.jar");
  }

  /** The package dev.reprise.it.fixture, and the files under {@code src/test/webapp}. */
  static WebArchive fixture() {
    WebArchive war = warWithConsole("fixture.war");
    Path it = Checkout.root().resolve("it");
    addTree(war, it.resolve("target/test-classes/" + FIXTURE), "WEB-INF/classes/" + FIXTURE + "/");
    addTree(war, it.resolve("src/test/webapp"), "");
    return war;
  }

  private static EnterpriseArchive ear() {
    return ShrinkWrap.createFromZipFile(EnterpriseArchive.class, Checkout.ear().toFile());
  }

  private static WebArchive addLibraries(WebArchive war, Archive<?> from, String pattern) {
    from.getContent(Filters.include(pattern))
        .forEach(
            (path, node) ->
                war.addAsLibrary(node.getAsset(), Path.of(path.get()).getFileName().toString()));
    return war;
  }

  private static void addTree(WebArchive war, Path root, String prefix) {
    if (Files.exists(root)) {
      try (Stream<Path> files = Files.walk(root)) {
        files
            .filter(Files::isRegularFile)
            .forEach(file -> war.add(new FileAsset(file.toFile()), prefix + root.relativize(file)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
