package dev.reprise.it.harness;

import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.arquillian.test.api.ArquillianResource;
import org.junit.jupiter.api.extension.ExtendWith;

/** The base of a test that runs as a client of the shared server. */
@ExtendWith({Patience.class, ArquillianExtension.class})
public abstract class OnPlatform {
  @ArquillianResource protected Platform platform;
}
