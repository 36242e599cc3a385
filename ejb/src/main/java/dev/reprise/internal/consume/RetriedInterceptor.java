package dev.reprise.internal.consume;

import dev.reprise.Retried;
import jakarta.annotation.Priority;
import jakarta.inject.Inject;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InvocationContext;
import jakarta.jms.Message;
import org.jspecify.annotations.Nullable;

/**
 * Takes over an MDB's {@code onMessage}. It runs outside the application's own CDI interceptors.
 */
@Retried("")
@Interceptor
@Priority(Interceptor.Priority.LIBRARY_BEFORE)
public class RetriedInterceptor {
  @Inject private Consuming consuming;

  @AroundInvoke
  @Nullable Object intercept(InvocationContext invocation) throws Exception {
    Object[] parameters = invocation.getParameters();
    if (!invocation.getMethod().getName().equals("onMessage")
        || parameters.length != 1
        || !(parameters[0] instanceof Message message)) {
      return invocation.proceed();
    }
    consuming.consume(
        invocation.getTarget().getClass(),
        message,
        next -> {
          invocation.setParameters(new Object[] {next});
          invocation.proceed();
        });
    return null;
  }
}
