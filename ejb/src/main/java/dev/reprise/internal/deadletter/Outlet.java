package dev.reprise.internal.deadletter;

import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.settings.FlowSettings;
import java.sql.SQLException;
import java.util.List;

/** Where dead letters go when they are settled. Changes join the caller's transaction. */
public interface Outlet {
  void send(String queue, List<Envelope> messages);

  /** Lets the messages that wait behind these dead letters go on. */
  void release(FlowSettings settings, List<Letter> letters) throws SQLException;

  /** How many messages the listener has before it. Throws if the broker is down. */
  long backlog(FlowSettings settings);
}
