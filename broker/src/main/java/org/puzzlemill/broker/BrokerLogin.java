package org.puzzlemill.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import org.apache.kafka.common.message.SaslAuthenticateRequestData;
import org.apache.kafka.common.message.SaslHandshakeRequestData;
import org.apache.kafka.common.requests.AbstractRequest;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.requests.SaslAuthenticateRequest;
import org.apache.kafka.common.requests.SaslHandshakeRequest;
import org.apache.kafka.common.security.plain.PlainLoginModule;

/**
 * A SASL login that keeps other processes out of an embedded broker. Its password is random, and
 * exists only in this process's memory.
 */
public final class BrokerLogin {
  private static final int PASSWORD_BYTES = 32;
  private static final String USER = "puzzlemill";
  private static final String MECHANISM = "PLAIN";

  private final String password;

  /** Names the login for a client, and for a listener the one login that it accepts. */
  private final String jaasConfig;

  public BrokerLogin() {
    byte[] bytes = new byte[PASSWORD_BYTES];
    new SecureRandom().nextBytes(bytes);
    password = HexFormat.of().formatHex(bytes);
    jaasConfig =
        "%1$s required username=\"%2$s\" password=\"%3$s\" user_%2$s=\"%3$s\";"
            .formatted(PlainLoginModule.class.getName(), USER, password);
  }

  /** Makes every listener require the login. They are named PLAINTEXT, CONTROLLER and OWNER. */
  public Map<String, String> brokerSettings() {
    return Map.of(
        "listener.security.protocol.map",
            "PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:SASL_PLAINTEXT,OWNER:SASL_PLAINTEXT",
        "inter.broker.listener.name", "PLAINTEXT",
        "sasl.enabled.mechanisms", MECHANISM,
        "sasl.mechanism.inter.broker.protocol", MECHANISM,
        "sasl.mechanism.controller.protocol", MECHANISM,
        "listener.name.plaintext.plain.sasl.jaas.config", jaasConfig,
        "listener.name.controller.plain.sasl.jaas.config", jaasConfig,
        "listener.name.owner.plain.sasl.jaas.config", jaasConfig);
  }

  public Map<String, String> clientSettings() {
    return Map.of(
        "security.protocol", "SASL_PLAINTEXT",
        "sasl.mechanism", MECHANISM,
        "sasl.jaas.config", jaasConfig);
  }

  /** Logs in on a new connection to a listener. A client can then use it as a plain one. */
  void logIn(Socket broker) throws IOException {
    byte[] credentials = ("\0" + USER + "\0" + password).getBytes(UTF_8); // RFC 4616.
    SaslHandshakeRequestData handshake = new SaslHandshakeRequestData().setMechanism(MECHANISM);
    SaslAuthenticateRequestData login = new SaslAuthenticateRequestData().setAuthBytes(credentials);
    exchange(broker, new SaslHandshakeRequest.Builder(handshake).build());
    exchange(broker, new SaslAuthenticateRequest.Builder(login).build());
  }

  /** The response is skipped, as Kafka closes a connection whose login fails. */
  private static void exchange(Socket broker, AbstractRequest request) throws IOException {
    ByteBuffer body =
        request.serializeWithHeader(
            new RequestHeader(request.apiKey(), request.version(), USER, 0));
    int length = body.remaining();
    broker
        .getOutputStream()
        .write(ByteBuffer.allocate(Integer.BYTES + length).putInt(length).put(body).array());
    DataInputStream response = new DataInputStream(broker.getInputStream());
    response.skipNBytes(response.readInt());
  }
}
