package dev.reprise.it.setup;

import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;
import jakarta.jms.Queue;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.transaction.TransactionManager;
import jakarta.transaction.UserTransaction;
import java.sql.Connection;
import java.sql.SQLException;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;

/**
 * Writes a row and sends a message in one transaction, and has a process die between its phases.
 */
@WebServlet("/")
@SuppressWarnings("BanJNDI") // The names are the test server's own.
public class HaltingCommit extends HttpServlet {
  /** Tells whether the row exists by inserting it, which a row that is in doubt would block. */
  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws ServletException {
    try (Connection connection = database().getConnection();
        var create = connection.createStatement()) {
      create.execute("create table if not exists halting(id varchar(20) primary key)");
      try (var insert = connection.prepareStatement("insert into halting values (?)")) {
        insert.setString(1, request.getParameter("id"));
        insert.executeUpdate();
        response.getWriter().print("absent");
      } catch (SQLException e) {
        response.getWriter().print("23505".equals(e.getSQLState()) ? "present" : e);
      }
    } catch (Exception e) {
      throw new ServletException(e);
    }
  }

  @Override
  protected void doPost(HttpServletRequest request, HttpServletResponse response)
      throws ServletException {
    String id = request.getParameter("id");
    String phase = request.getParameter("phase");
    var halting = new HaltingResource(phase, request.getParameter("victim"));
    try {
      TransactionManager manager = InitialContext.doLookup(request.getParameter("manager"));
      // Payara enlists a servlet's connections only in a transaction that was begun this way.
      UserTransaction transaction = InitialContext.doLookup("java:comp/UserTransaction");
      transaction.begin();
      // Resources are called in the order of their enlistment: halt before the first commit, or
      // after the last prepare.
      if (phase.equals("commit")) {
        manager.getTransaction().enlistResource(halting);
      }
      try (Connection connection = database().getConnection();
          var insert = connection.prepareStatement("insert into halting values (?)");
          JMSContext jms =
              InitialContext.<ConnectionFactory>doLookup("jms/reprise").createContext()) {
        insert.setString(1, id);
        insert.executeUpdate();
        jms.createProducer().send(InitialContext.<Queue>doLookup("jms/scratch"), phase);
      }
      if (phase.equals("prepare")) {
        manager.getTransaction().enlistResource(halting);
      }
      transaction.commit();
    } catch (Exception e) {
      throw new ServletException(e);
    }
  }

  private static DataSource database() throws NamingException {
    return InitialContext.doLookup("jdbc/witness");
  }
}
