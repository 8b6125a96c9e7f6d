package org.puzzlemill.broker;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import org.apache.kafka.common.security.plain.PlainLoginModule;

/**
 * A SASL login that keeps other processes out of an embedded broker. Its password is random, and
 * exists only in this process's memory.
 */
public final class BrokerLogin {
  private static final int PASSWORD_BYTES = 32;

  /** Names the login for a client, and for a listener the one login that it accepts. */
  private final String jaasConfig;

  public BrokerLogin() {
    byte[] bytes = new byte[PASSWORD_BYTES];
    new SecureRandom().nextBytes(bytes);
    String password = HexFormat.of().formatHex(bytes);
    jaasConfig =
        "%s required username=\"puzzlemill\" password=\"%s\" user_puzzlemill=\"%s\";"
            .formatted(PlainLoginModule.class.getName(), password, password);
  }

  /** Makes both listeners, which are named PLAINTEXT and CONTROLLER, require the login. */
  public Map<String, String> brokerSettings() {
    return Map.of(
        "listener.security.protocol.map", "PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:SASL_PLAINTEXT",
        "inter.broker.listener.name", "PLAINTEXT",
        "sasl.enabled.mechanisms", "PLAIN",
        "sasl.mechanism.inter.broker.protocol", "PLAIN",
        "sasl.mechanism.controller.protocol", "PLAIN",
        "listener.name.plaintext.plain.sasl.jaas.config", jaasConfig,
        "listener.name.controller.plain.sasl.jaas.config", jaasConfig);
  }

  public Map<String, String> clientSettings() {
    return Map.of(
        "security.protocol", "SASL_PLAINTEXT",
        "sasl.mechanism", "PLAIN",
        "sasl.jaas.config", jaasConfig);
  }
}
