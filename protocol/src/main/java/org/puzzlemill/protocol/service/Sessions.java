package org.puzzlemill.protocol.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.corpus.Sha256;

/**
 * The browsers that have signed in. They are known to this process alone, so a restart signs them
 * out.
 */
final class Sessions {
  /** Past so many, the oldest ends. */
  private static final int MOST = 1000;

  private static final Pattern HTTPS = Pattern.compile("(?i)^https|proto=\"?https");

  private final SecureRandom random = new SecureRandom();

  /** Digests, so that the time of a lookup says nothing about a session's id. */
  private final Set<String> open = new LinkedHashSet<>();

  /** Returns the cookie of a new session. */
  synchronized Cookie begin(HttpServerRequest request) {
    byte[] bytes = new byte[32];
    random.nextBytes(bytes);
    String id = HexFormat.of().formatHex(bytes);
    open.add(digest(id));
    if (open.size() > MOST) {
      open.remove(open.iterator().next());
    }
    return cookie(request, id);
  }

  synchronized boolean isSignedIn(HttpServerRequest request) {
    return open.contains(keyOf(request));
  }

  /** Returns the cookie that makes the browser drop its own. */
  synchronized Cookie end(HttpServerRequest request) {
    open.remove(keyOf(request));
    return cookie(request, "").setMaxAge(0);
  }

  private static String keyOf(HttpServerRequest request) {
    Cookie cookie = request.getCookie(nameFor(request));
    return cookie == null ? "" : digest(cookie.getValue());
  }

  /** Browsers send a cookie to every port of its host, so each server needs a name of its own. */
  private static String nameFor(HttpServerRequest request) {
    return "puzzlemill-"
        + digest(request.getHeader("Host") + " " + request.localAddress()).substring(0, 8);
  }

  /** Without a path, it holds for the page's folder, which a proxy may have moved. */
  private static Cookie cookie(HttpServerRequest request, String value) {
    return Cookie.cookie(nameFor(request), value)
        .setHttpOnly(true)
        .setSameSite(CookieSameSite.LAX)
        .setSecure(isSecure(request));
  }

  /** Whether the browser speaks HTTPS, be it to a proxy. A lie can only make a cookie stricter. */
  private static boolean isSecure(HttpServerRequest request) {
    return request.isSSL()
        || Stream.of("Origin", "X-Forwarded-Proto", "Forwarded")
            .map(request::getHeader)
            .anyMatch(value -> value != null && HTTPS.matcher(value).find());
  }

  private static String digest(String text) {
    return HexFormat.of().formatHex(Sha256.create().digest(text.getBytes(UTF_8)));
  }
}
