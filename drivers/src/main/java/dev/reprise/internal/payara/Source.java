package dev.reprise.internal.payara;

import java.util.List;
import javax.transaction.xa.XAResource;

/** Where prepared transactions may be. It keeps its connections between calls. For one thread. */
interface Source {
  List<XAResource> resources() throws Exception;

  /** The next call connects afresh. */
  void disconnect() throws Exception;
}
