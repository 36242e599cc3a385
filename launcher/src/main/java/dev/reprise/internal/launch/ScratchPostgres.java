package dev.reprise.internal.launch;

import dev.reprise.internal.setup.Database;
import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** A PostgreSQL cluster in a temporary directory, from the programs that pg_config names. */
public final class ScratchPostgres implements Service {
  private static final String USER = "reprise";

  // PostgreSQL refuses to run as root.
  private static final boolean ROOT = System.getProperty("user.name").equals("root");

  private final int port;
  private final String password;
  private final Path dir = Files.createTempDirectory("reprise-postgres");
  private final Child process = new Child("PostgreSQL", dir.resolve("log"));
  private final Path programs =
      Path.of(Tool.run(List.of("pg_config", "--bindir")).orFail("pg_config").strip());

  /** Creates the cluster, and does not start it. */
  public ScratchPostgres(Ports ports, String password) throws IOException {
    this.port = ports.postgres();
    this.password = password;
    Path passwordFile = Files.writeString(dir.resolve("password"), password);
    if (ROOT) {
      Tool.run(List.of("chown", "-R", "postgres", dir.toString())).orFail("chown");
    }
    Tool.run(
            command(
                "initdb",
                "--no-sync",
                "--encoding=UTF8",
                "--no-locale",
                "--auth=scram-sha-256",
                "--username=" + USER,
                "--pwfile=" + passwordFile))
        .orFail("initdb");
  }

  /** How to reach a database, whether or not it exists yet. */
  public Database.Postgres database(String name) {
    return new Database.Postgres(
        "jdbc:postgresql://" + Ports.HOST + ":" + port + "/" + name, USER, password);
  }

  public void create(String name) {
    try (Connection connection = connect("postgres");
        var statement = connection.createStatement()) {
      statement.execute("create database " + statement.enquoteIdentifier(name, true));
    } catch (SQLException e) {
      throw new SetupException("Creating the database " + name + " failed", e);
    }
  }

  public Connection connect(String name) throws SQLException {
    return DriverManager.getConnection(database(name).url(), USER, password);
  }

  @Override
  public void start() throws IOException {
    Ports.requireFree(port);
    process.start(
        command(
            "postgres",
            "--port=" + port,
            "--listen_addresses=" + Ports.HOST,
            "--unix_socket_directories=",
            "--max_connections=400",
            "--max_prepared_transactions=400"),
        dir,
        process.toLog(),
        this::answers);
  }

  /** A clean stop that, unlike {@link Child#stop}, does not wait for clients to leave. */
  public void stop() throws IOException {
    if (process.isAlive()) {
      process.signal("INT");
      process.join();
    }
  }

  @Override
  public Child process() {
    return process;
  }

  /** Stops it and deletes its data. */
  @Override
  public void close() throws IOException {
    stop();
    StateFiles.deleteTree(dir);
  }

  private boolean answers() {
    try (Connection connection = connect("postgres")) {
      return connection.isValid(1);
    } catch (SQLException notYet) {
      return false;
    }
  }

  private List<String> command(String program, String... options) {
    var command = new ArrayList<String>();
    if (ROOT) {
      command.addAll(List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups"));
    }
    command.addAll(List.of(programs.resolve(program).toString(), "-D", dir + "/data"));
    command.addAll(List.of(options));
    return command;
  }
}
