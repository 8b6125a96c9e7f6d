package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** A service's process, which comes back at the same address whatever is done to it. */
final class Victim implements AutoCloseable {
  private final ProcessBuilder command;
  private final int port;
  private Process process;

  Victim(Path log, Object... words) throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    command =
        Bench.puzzlemill(Stream.concat(Stream.of(words), Stream.of("--port", port)).toArray())
            .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
    process = command.start();
  }

  String address() {
    return "127.0.0.1:" + port;
  }

  Duration cpuTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  void signal(String name) throws IOException, InterruptedException {
    Bench.time(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()));
  }

  /** Ends it with a signal, and starts it again without waiting for it to be ready. */
  void restart(String signal) throws IOException, InterruptedException {
    signal(signal);
    process.waitFor();
    process = command.start();
  }

  void requireAlive() throws IOException {
    if (!process.isAlive()) {
      throw new IOException(
          command.command()
              + " ended by itself with status "
              + process.exitValue()
              + ": "
              + Files.readString(command.redirectError().file().toPath()));
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
