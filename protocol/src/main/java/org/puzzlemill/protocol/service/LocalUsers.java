package org.puzzlemill.protocol.service;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a connection over loopback comes from the service's own user, by Linux's tables of
 * sockets. It serves one port, and belongs to one thread.
 */
public final class LocalUsers {
  private static final List<Path> TABLES =
      List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"));
  private static final String ROOT = "0";
  private static final String LISTENING = "0A";

  /** A table that changes while it is read may skip a row. */
  private static final int TRIES = 3;

  /** Null until the first connection; empty where the system does not tell. */
  private @Nullable String owner;

  /**
   * One row. An address is in hexadecimal, as in {@code 0100007F:1F90}; IPv6 has more digits
   * before.
   */
  private record Socket(String local, String remote, String state, String user, boolean isOpen) {}

  /** True also for root, and wherever the system does not tell. */
  public boolean isOwner(InetSocketAddress service, InetSocketAddress client) {
    String here = spelled(service);
    String there = spelled(client);
    if (owner == null) {
      owner =
          userOf(socket -> socket.state.equals(LISTENING) && socket.local.endsWith(here))
              .orElse("");
    }
    return owner.isEmpty()
        || userOf(
                socket ->
                    socket.isOpen && socket.local.endsWith(there) && socket.remote.endsWith(here))
            .filter(user -> user.equals(owner) || user.equals(ROOT))
            .isPresent();
  }

  private static Optional<String> userOf(Predicate<Socket> test) {
    for (int attempt = 0; attempt < TRIES; attempt++) {
      for (Path table : TABLES) {
        Optional<String> user = sockets(table).filter(test).map(Socket::user).findFirst();
        if (user.isPresent()) {
          return user;
        }
      }
    }
    return Optional.empty();
  }

  /** A socket that has been closed has no inode, and no longer names its user. */
  private static Stream<Socket> sockets(Path table) {
    try {
      return Files.readAllLines(table).stream()
          .skip(1)
          .map(line -> line.strip().split(" +", 11))
          .map(row -> new Socket(row[1], row[2], row[3], row[7], !row[9].equals("0")));
    } catch (IOException noSuchTable) {
      return Stream.of();
    }
  }

  /** The last four bytes of the address in the machine's order, and the port. */
  private static String spelled(InetSocketAddress address) {
    byte[] bytes = address.getAddress().getAddress();
    int last = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).getInt(bytes.length - 4);
    return "%08X:%04X".formatted(last, address.getPort());
  }
}
