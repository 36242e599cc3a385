package dev.reprise.campaign.app;

import jakarta.enterprise.context.ApplicationScoped;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;

/** The listeners' own database. It has no unique order number, so that a double shows. */
@ApplicationScoped
public class Ledger {
  static final String WITNESS = "jdbc/witness";

  void create() throws SQLException, NamingException {
    try (var connection = source(WITNESS).getConnection();
        var statement = connection.createStatement()) {
      statement.execute(
          "CREATE TABLE effect (place BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,"
              + " order_number BIGINT, flow VARCHAR(64), booked_at BIGINT)");
    }
  }

  int book(long number, String flow) throws SQLException, NamingException {
    try (var connection = source(WITNESS).getConnection();
        var insert =
            connection.prepareStatement(
                "INSERT INTO effect (order_number, flow, booked_at) VALUES (?, ?, ?)")) {
      insert.setLong(1, number);
      insert.setString(2, flow);
      insert.setLong(3, System.currentTimeMillis());
      return insert.executeUpdate();
    }
  }

  List<String> effects() throws SQLException, NamingException {
    return rows(
        WITNESS,
        "SELECT CONCAT(place, ' ', order_number, ' ', booked_at) FROM effect ORDER BY place");
  }

  /** The time of each flow's latest effect. */
  List<String> latest() throws SQLException, NamingException {
    return rows(WITNESS, "SELECT CONCAT(flow, ' ', MAX(booked_at)) FROM effect GROUP BY flow");
  }

  /** The prepared transactions of this database and of Reprise's. */
  List<String> inDoubt() throws SQLException, NamingException {
    var prepared = new ArrayList<String>();
    for (String name : List.of(WITNESS, "jdbc/reprise")) {
      String query =
          Boolean.getBoolean("campaign.h2")
              ? "SELECT transaction_name FROM information_schema.in_doubt"
              : "SELECT gid FROM pg_prepared_xacts WHERE database = current_database()";
      rows(name, query).forEach(id -> prepared.add(name + " " + id));
    }
    return prepared;
  }

  private static List<String> rows(String name, String query) throws SQLException, NamingException {
    try (var connection = source(name).getConnection();
        var statement = connection.createStatement();
        var row = statement.executeQuery(query)) {
      var rows = new ArrayList<String>();
      while (row.next()) {
        rows.add(row.getString(1));
      }
      return rows;
    }
  }

  @SuppressWarnings("BanJNDI") // The names are constants of this class.
  private static DataSource source(String name) throws NamingException {
    return InitialContext.doLookup(name);
  }
}
