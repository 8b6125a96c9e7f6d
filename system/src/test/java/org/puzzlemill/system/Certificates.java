package org.puzzlemill.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Map;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;

/** A self-signed certificate for 127.0.0.1 and its key, as PEM files. */
public record Certificates(Path certificate, Path key) {
  private static final String PASSWORD = "changeit";

  public static Certificates create(Path folder) throws IOException, GeneralSecurityException {
    Path file = folder.resolve("keys.p12");
    Cli.Exit exit =
        new Launched(
                folder,
                Map.of(),
                Cli.words(
                    Path.of(System.getProperty("java.home"), "bin/keytool"),
                    "-genkeypair",
                    "-keyalg",
                    "RSA",
                    "-alias",
                    "a",
                    "-dname",
                    "CN=localhost",
                    "-ext",
                    "san=ip:127.0.0.1",
                    "-keystore",
                    file,
                    "-storepass",
                    PASSWORD))
            .exit();
    assertThat(exit.status()).as(exit.err()).isZero();
    KeyStore keys = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    return new Certificates(
        pem(folder.resolve("cert.pem"), "CERTIFICATE", keys.getCertificate("a").getEncoded()),
        pem(
            folder.resolve("key.pem"),
            "PRIVATE KEY",
            keys.getKey("a", PASSWORD.toCharArray()).getEncoded()));
  }

  private static Path pem(Path file, String type, byte[] bytes) throws IOException {
    return Files.writeString(
        file,
        "-----BEGIN "
            + type
            + "-----\n"
            + Base64.getMimeEncoder().encodeToString(bytes)
            + "\n-----END "
            + type
            + "-----\n");
  }
}
