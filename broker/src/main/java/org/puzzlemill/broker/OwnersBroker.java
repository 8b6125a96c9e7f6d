package org.puzzlemill.broker;

import static org.puzzlemill.broker.EmbeddedBroker.LOOPBACK;
import static org.puzzlemill.broker.EmbeddedBroker.listen;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.service.LocalUsers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A broker on loopback that admits its owner's processes without a password, and no other user of
 * the machine. Kafka cannot tell who connects, so all its listeners require a login. Clients
 * connect to a port of this class, which logs in for the owner and then passes the bytes on.
 */
public final class OwnersBroker implements Broker {
  private static final Logger LOG = LoggerFactory.getLogger(OwnersBroker.class);
  private static final int BUFFER_BYTES = 1 << 17;

  private final BrokerLogin login = new BrokerLogin();
  private final LocalUsers users = new LocalUsers();
  private final ServerSocket clients;
  private final String address;
  private final int listenerPort;
  private final EmbeddedBroker broker;
  private boolean hasRefused;

  private OwnersBroker(
      Path folder, String host, ServerSocket clients, Map<String, String> overrides)
      throws IOException {
    this.clients = clients;
    address = host + ":" + clients.getLocalPort();
    Map<String, String> settings = new HashMap<>(login.brokerSettings());
    // The broker calls itself on PLAINTEXT, with a login of its own.
    try (ServerSocket owner = listen(LOOPBACK, 0);
        ServerSocket internal = listen(LOOPBACK, 0);
        ServerSocket controller = listen(LOOPBACK, 0)) {
      listenerPort = owner.getLocalPort();
      settings.put(
          "listeners",
          "PLAINTEXT://%s,CONTROLLER://%s,OWNER://%s"
              .formatted(addressOf(internal), addressOf(controller), addressOf(owner)));
      settings.put(
          "advertised.listeners",
          "PLAINTEXT://%s,OWNER://%s".formatted(addressOf(internal), address));
      settings.put("controller.quorum.voters", "1@" + addressOf(controller));
    }
    settings.putAll(overrides);
    broker = EmbeddedBroker.start(folder, LOOPBACK, 0, settings);
  }

  /** The overrides must leave the listeners alone. */
  public static OwnersBroker start(
      Path folder, String host, int port, Map<String, String> overrides) throws IOException {
    ServerSocket clients = listen(host, port);
    try {
      OwnersBroker broker = new OwnersBroker(folder, host, clients, overrides);
      inBackground(broker::acceptClients);
      return broker;
    } catch (IOException | RuntimeException e) {
      clients.close();
      throw e;
    }
  }

  private static String addressOf(ServerSocket socket) {
    return LOOPBACK + ":" + socket.getLocalPort();
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "broker's clients");
    thread.setDaemon(true);
    thread.start();
  }

  private void acceptClients() {
    while (!clients.isClosed()) {
      try {
        admit(clients.accept());
      } catch (IOException closedOrOutOfFiles) {
        ServiceLoop.pause(Duration.ofMillis(100));
      }
    }
  }

  private void admit(Socket client) throws IOException {
    if (users.isOwner(
        (InetSocketAddress) client.getLocalSocketAddress(),
        (InetSocketAddress) client.getRemoteSocketAddress())) {
      inBackground(() -> serve(client));
    } else {
      if (!hasRefused) {
        hasRefused = true;
        LOG.warn(
            "Dropped a connection that was another user's, or already closed; --allow-anonymous admits other users");
      }
      client.close();
    }
  }

  private void serve(Socket client) {
    try (client;
        Socket listener = new Socket(LOOPBACK, listenerPort)) {
      login.logIn(listener);
      inBackground(() -> pass(listener, client));
      pass(client, listener);
    } catch (IOException brokerHasStopped) {
      // The client finds its connection closed.
    }
  }

  /** When either side hangs up, both connections are closed. */
  private static void pass(Socket from, Socket to) {
    try (InputStream in = from.getInputStream();
        OutputStream out = to.getOutputStream()) {
      to.setTcpNoDelay(true);
      byte[] buffer = new byte[BUFFER_BYTES];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        out.write(buffer, 0, count);
      }
    } catch (IOException hungUp) {
      // Kafka's clients connect again.
    }
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public void close() throws IOException {
    clients.close();
    broker.close();
  }
}
