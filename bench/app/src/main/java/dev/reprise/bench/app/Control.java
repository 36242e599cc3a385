package dev.reprise.bench.app;

import jakarta.inject.Inject;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;

/** Lets the benchmark begin a run, and read its account and the state of the server's JVM. */
@WebServlet({"/run", "/heap", "/compiler"})
public class Control extends HttpServlet {
  private static final long serialVersionUID = 1L;
  private static final Jsonb JSON = JsonbBuilder.create();

  @Inject private transient Desk desk;

  @Override
  protected void doPost(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Work work = JSON.fromJson(request.getInputStream(), Work.class);
    desk.begin(new Listener(work, Integer.parseInt(request.getParameter("orders"))));
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Object answer =
        switch (request.getServletPath()) {
          case "/heap" -> liveHeap();
          case "/compiler" -> ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
          default -> desk.seen();
        };
    response.getWriter().write(JSON.toJson(answer));
  }

  private static long liveHeap() {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
