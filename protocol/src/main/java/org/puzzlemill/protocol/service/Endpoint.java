package org.puzzlemill.protocol.service;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** What it takes to call another of our services. */
public final class Endpoint {
  public static final Option<URI> INGEST = option("ingest", "The ingest service's address.");
  public static final Option<Path> TLS_CA =
      Option.path(
          "tls-ca", "FILE", null, "The certificates to trust for HTTPS, in place of the system's.");
  public static final List<Option<?>> OPTIONS = List.of(Gate.TOKEN, TLS_CA);

  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(30);

  private Endpoint() {}

  public static Option<URI> option(String name, String help) {
    return new Option<>(name, "URL", null, help, Endpoint::parseUrl);
  }

  private static URI parseUrl(String text) {
    URI url = URI.create((text.contains("://") ? text : "http://" + text).replaceFirst("/+$", ""));
    if (url.getHost() == null || !url.getScheme().matches("https?")) {
      throw new BadInputException("expected an address such as http://127.0.0.1:8080");
    }
    return url;
  }

  public static HttpClient client(Options options) {
    HttpClient.Builder builder =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIMEOUT);
    options.find(TLS_CA).map(Endpoint::trusting).ifPresent(builder::sslContext);
    return builder.build();
  }

  private static SSLContext trusting(Path certificates) {
    try (InputStream pem = Files.newInputStream(certificates)) {
      KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
      trusted.load(null, null);
      for (Certificate certificate :
          CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
        trusted.setCertificateEntry(Integer.toString(trusted.size()), certificate);
      }
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(trusted);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context;
    } catch (IOException | GeneralSecurityException e) {
      throw new UnavailableException("--tls-ca cannot be used", e);
    }
  }
}
