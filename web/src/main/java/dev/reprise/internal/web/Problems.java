package dev.reprise.internal.web;

import dev.reprise.internal.audit.Refusal;
import dev.reprise.internal.broker.BrokerException;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.text.Text;
import dev.reprise.internal.web.http.Problem;
import java.lang.System.Logger.Level;
import java.sql.SQLException;
import java.util.List;

/** Says what an exception means to the caller. */
final class Problems {
  private static final System.Logger LOG = System.getLogger("dev.reprise.web");

  private Problems() {}

  static Problem of(Exception thrown) {
    List<Throwable> causes = Text.causes(thrown);
    for (Throwable cause : causes) {
      if (cause instanceof Problem problem) {
        return problem;
      }
      if (cause instanceof Refusal refusal) {
        return new Problem(status(refusal.kind()), String.valueOf(refusal.getMessage()));
      }
      if (cause instanceof SQLException) {
        return unavailable("The store", thrown);
      }
      if (cause instanceof BrokerException) {
        return unavailable("The broker", thrown);
      }
    }
    if (thrown instanceof WorkException && !(thrown.getCause() instanceof RuntimeException)) {
      return unavailable("The transaction", thrown);
    }
    // Without the messages, which could quote a body.
    Throwable root = causes.get(causes.size() - 1);
    Exception stripped = new Exception(root.getClass().getName());
    stripped.setStackTrace(root.getStackTrace());
    LOG.log(Level.ERROR, "A request failed", stripped);
    return new Problem(500, "The request failed; the server's log says where.");
  }

  private static int status(Refusal.Kind kind) {
    return switch (kind) {
      case INVALID -> 400;
      case UNKNOWN -> 404;
      case WRONG_STATE -> 409;
    };
  }

  private static Problem unavailable(String what, Exception thrown) {
    return new Problem(503, what + " failed: " + Text.rootCause(thrown));
  }
}
