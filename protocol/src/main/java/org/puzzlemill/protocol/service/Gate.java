package org.puzzlemill.protocol.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.SocketAddress;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.corpus.Sha256;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * Decides which requests get in. Other sites' pages never do; on loopback, neither does a name that
 * merely resolves to it; and where there is a token, nothing but {@code /health} does without.
 * Where there is none, other users of the machine get only that and {@code /metrics}.
 */
public final class Gate {
  public static final Option<String> TOKEN =
      Option.text(
          "token",
          "SECRET",
          null,
          "The bearer token that requests need; best given in the environment.");
  public static final Option<Boolean> ALLOW_ANONYMOUS =
      Option.flag(
          "allow-anonymous",
          "Let in anyone who can connect: other users of this machine, and with --host other machines.");

  private static final int MAX_FORM_BYTES = 4096;
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");

  private static final String STYLE =
      ":root{color-scheme:light dark}body{font:16px system-ui,sans-serif}form{display:grid;gap:12px;max-width:20em;margin:20vh auto}label{display:grid;gap:4px}input,button{font:inherit;padding:8px}";
  private static final String SIGN_IN =
      """
      <!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <title>Sign in to Puzzlemill</title><link rel="icon" href="data:,"><style>%s</style>
      <form method="post"><h1>Puzzlemill</h1>
      <label>Token <input name="token" type="password" autocomplete="current-password" required autofocus></label>
      <button>Sign in</button><p role="alert">%s</p></form>
      """;

  private final Optional<String> token;
  private final Sessions sessions = new Sessions();
  private final LocalUsers users = new LocalUsers();
  private final Map<HttpConnection, Boolean> isOfOwner = new WeakHashMap<>();
  private final String host;
  private final boolean isLoopback;
  private final boolean isForOwner;

  Gate(Options options, String host) {
    this.host = host;
    token = token(options);
    isLoopback = isLoopback(host);
    isForOwner = token.isEmpty() && !options.get(ALLOW_ANONYMOUS);
    if (!isLoopback && isForOwner) {
      throw new BadInputException(
          "listening on " + host + " needs a token in PUZZLEMILL_TOKEN, or else --allow-anonymous");
    }
  }

  /** Checked here and not by the option, whose complaint would quote it. */
  public static Optional<String> token(Options options) {
    Optional<String> token = options.find(TOKEN).map(String::strip);
    if (token.filter(text -> !text.matches("[!-~]+")).isPresent()) {
      throw new BadInputException("a token is one word of ASCII letters, digits and signs");
    }
    return token;
  }

  public static boolean isLoopback(String host) {
    try {
      return InetAddress.getByName(host).isLoopbackAddress();
    } catch (UnknownHostException e) {
      throw new BadInputException("there is no address '" + host + "' to listen on");
    }
  }

  /** Must come before all other routes. */
  void addTo(Router router) {
    router.route().handler(this::checkOrigin);
    if (isForOwner) {
      router.route().handler(this::checkUser);
    }
    token.ifPresent(
        secret -> {
          router
              .post("/")
              .handler(BodyHandler.create(false).setBodyLimit(MAX_FORM_BYTES))
              .handler(context -> signIn(context, secret));
          router
              .post("/sign-out")
              .handler(context -> backToPage(context, sessions.end(context.request())));
          router.route().handler(context -> checkToken(context, secret));
        });
  }

  private void checkOrigin(RoutingContext context) {
    HttpServerRequest request = context.request();
    context
        .response()
        .putHeader("X-Content-Type-Options", "nosniff")
        .putHeader("Referrer-Policy", "same-origin")
        .putHeader("Cross-Origin-Resource-Policy", "same-origin");
    String authority = Objects.requireNonNullElse(request.getHeader("Host"), "");
    if (isLoopback
        && !LOOPBACK_HOST.matcher(authority).matches()
        && !authority.replaceFirst(":\\d+$", "").equalsIgnoreCase(host)) {
      throw new HttpError(403, "this service answers to localhost only");
    }
    // Browsers say where a request comes from; older ones by its origin only. A link may lead to
    // the dashboard.
    String site = request.getHeader("Sec-Fetch-Site");
    String origin = request.getHeader("Origin");
    boolean isOwn =
        site != null
            ? site.equals("same-origin") || site.equals("none")
            : origin == null
                || isOrigin(origin, authority)
                || isOrigin(origin, request.getHeader("X-Forwarded-Host"));
    if (!isOwn && !(isPage(context) && "navigate".equals(request.getHeader("Sec-Fetch-Mode")))) {
      throw new HttpError(403, "requests from other sites' pages are refused");
    }
    context.next();
  }

  private boolean comesFromOwner(HttpConnection connection) {
    SocketAddress service = connection.localAddress();
    SocketAddress client = connection.remoteAddress();
    return users.isOwner(
        new InetSocketAddress(service.hostAddress(), service.port()),
        new InetSocketAddress(client.hostAddress(), client.port()));
  }

  private void checkUser(RoutingContext context) {
    if (!Set.of("/health", "/metrics").contains(context.normalizedPath())
        && !isOfOwner.computeIfAbsent(context.request().connection(), this::comesFromOwner)) {
      throw new HttpError(
          403,
          "this service answers only the user who started it; to share it, start it with PUZZLEMILL_TOKEN or --allow-anonymous");
    }
    context.next();
  }

  private static boolean isOrigin(String origin, @Nullable String authority) {
    return origin.replaceFirst("^https?://", "").equalsIgnoreCase(authority);
  }

  private void checkToken(RoutingContext context, String secret) {
    String header = Objects.requireNonNullElse(context.request().getHeader("Authorization"), "");
    if (context.normalizedPath().equals("/health")
        || isSame(header.replaceFirst("(?i)^bearer +", "Bearer "), "Bearer " + secret)
        || sessions.isSignedIn(context.request())) {
      context.next();
    } else if (isPage(context)) {
      askForToken(context, "");
    } else {
      context.response().putHeader("WWW-Authenticate", "Bearer");
      throw new HttpError(
          401,
          header.isEmpty()
              ? "a bearer token is needed; commands take it from PUZZLEMILL_TOKEN"
              : "the token is wrong");
    }
  }

  private static boolean isPage(RoutingContext context) {
    return context.request().method().equals(HttpMethod.GET)
        && context.normalizedPath().equals("/");
  }

  private void signIn(RoutingContext context, String secret) {
    if (isSame(
        Objects.requireNonNullElse(context.request().getFormAttribute("token"), "").strip(),
        secret)) {
      backToPage(context, sessions.begin(context.request()));
    } else {
      askForToken(context, "That is not the token.");
    }
  }

  private static void backToPage(RoutingContext context, Cookie cookie) {
    context.response().addCookie(cookie).setStatusCode(303).putHeader("Location", "./").end();
  }

  private static void askForToken(RoutingContext context, String complaint) {
    context
        .response()
        .setStatusCode(401)
        .putHeader("WWW-Authenticate", "Bearer")
        .putHeader("Content-Type", "text/html; charset=utf-8")
        .putHeader(
            "Content-Security-Policy",
            "default-src 'none'; img-src data:; style-src 'sha256-"
                + Base64.getEncoder().encodeToString(digest(STYLE))
                + "'; form-action 'self'; frame-ancestors 'none'")
        .end(SIGN_IN.formatted(STYLE, complaint));
  }

  private static boolean isSame(String given, String secret) {
    return MessageDigest.isEqual(digest(given), digest(secret));
  }

  private static byte[] digest(String text) {
    return Sha256.create().digest(text.getBytes(UTF_8));
  }
}
