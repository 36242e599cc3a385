package dev.reprise;

import jakarta.enterprise.util.Nonbinding;
import jakarta.interceptor.InterceptorBinding;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a message-driven bean delayed retry and a dead-letter queue. Returning from {@code
 * onMessage} is success; throwing, or marking the transaction for rollback, is failure.
 *
 * <p>The bean must consume the flow's main queue in a container-managed transaction. Any other kind
 * fails the deployment.
 */
@Documented
@Inherited
@InterceptorBinding
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Retried {
  /** The flow's name, which prefixes its queues and settings: letters, digits, - and _. */
  @Nonbinding
  String value();

  /** This bean's own defaults, such as {@code "key=body:/id"}. Any configured value wins. */
  @Nonbinding
  String[] defaults() default {};

  /** Settings that the bean cannot work without. Until each is set, the flow consumes nothing. */
  @Nonbinding
  String[] requires() default {};
}
