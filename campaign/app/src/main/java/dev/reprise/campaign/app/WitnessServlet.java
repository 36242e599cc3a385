package dev.reprise.campaign.app;

import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.sql.SQLException;
import java.util.List;
import javax.naming.NamingException;

/** The campaign's way in. An embedded database can be read only from inside its server. */
@WebServlet("/witness/*")
public class WitnessServlet extends HttpServlet {
  private static final long serialVersionUID = 1;

  @Inject transient Ledger ledger;
  @Inject transient Trap trap;

  @Override
  protected void doPost(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    if (!System.getProperty("campaign.authorization")
        .equals(request.getHeader("Campaign-Authorization"))) {
      response.sendError(HttpServletResponse.SC_FORBIDDEN);
      return;
    }
    response.setContentType("text/plain");
    try {
      answer(request).forEach(response.getWriter()::println);
    } catch (SQLException | NamingException | InterruptedException e) {
      throw new ServletException(e);
    }
  }

  private List<String> answer(HttpServletRequest request)
      throws SQLException, NamingException, InterruptedException {
    return switch (request.getPathInfo()) {
      case "/create" -> {
        ledger.create();
        yield List.of();
      }
      case "/effects" -> ledger.effects();
      case "/latest" -> ledger.latest();
      case "/in-doubt" -> ledger.inDoubt();
      case "/vitals" -> vitals();
      case "/trap" -> {
        boolean decided = Boolean.parseBoolean(request.getParameter("decided"));
        yield trap.spring(request.getParameter("flow"), decided) ? List.of("caught") : List.of();
      }
      default -> throw new IllegalArgumentException("No such question");
    };
  }

  /** The bytes of heap that are live, then the number of threads. */
  private static List<String> vitals() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return List.of(
        Long.toString(memory.getHeapMemoryUsage().getUsed()),
        Integer.toString(ManagementFactory.getThreadMXBean().getThreadCount()));
  }
}
