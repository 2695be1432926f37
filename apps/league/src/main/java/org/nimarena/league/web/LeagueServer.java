package org.nimarena.league.web;

import static org.nimarena.settings.TournamentKeys.TITLE;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Uploads;
import org.nimarena.text.BadInputException;

/** Serves a league over HTTP. It logs no request, since an address may hold a token. */
public final class LeagueServer implements AutoCloseable {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final League league;
    private final List<Route> routes;
    private final Javalin javalin;
    private volatile String address = "";

    /** Starts listening. */
    public LeagueServer(League league, Listening listening, Consumer<String> notes) throws IOException {
        this.league = league;
        Gate gate = new Gate(league, listening.isSecure());
        routes = Stream.of(
                        gate.routes(),
                        new Api(league).routes(),
                        new PublicPages(league).routes(),
                        new PlayPage(league).routes(),
                        new StudentPages(league, this::address).routes(),
                        new WorkbenchPage(league).routes(),
                        new InstructorPages(league, this::address).routes(),
                        Assets.routes())
                .flatMap(List::stream)
                .toList();
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.jetty.multipartConfig.maxInMemoryFileSize(1, SizeUnit.MB);
            config.jetty.multipartConfig.maxTotalRequestSize(Uploads.MAX_BYTES + Gate.FORM_BYTES, SizeUnit.BYTES);
            connect(config, listening);
            config.routes.before(http -> http.header("Content-Security-Policy", POLICY)
                    .header("X-Content-Type-Options", "nosniff")
                    .header("Referrer-Policy", "no-referrer")
                    .header("Cache-Control", "no-store"));
            routes.forEach(route -> config.routes.addHttpHandler(
                    route.method(), route.path(), http -> route.handler().handle(gate.admit(http, route))));
            config.routes.exception(
                    HttpResponseException.class,
                    (refused, http) -> refuse(
                            http,
                            refused.getStatus() == 404
                                    ? Refusal.notFound("page")
                                    : new Refusal(refused.getStatus(), String.valueOf(refused.getMessage()))));
            config.routes.exception(Exception.class, (failure, http) -> refuse(http, refusal(failure, notes)));
        });
        try {
            javalin.start();
        } catch (JavalinException e) {
            throw new BadInputException("cannot listen on " + listening.host() + ", port " + listening.port() + ": "
                    + cause(e).getMessage());
        }
        address = listening.address(javalin.port());
    }

    private static void connect(JavalinConfig config, Listening listening) {
        config.jetty.addConnector((server, http) -> {
            Path keystore = listening.keystore();
            SslContextFactory.Server tls = null;
            if (keystore != null) {
                tls = new SslContextFactory.Server();
                tls.setKeyStorePath(keystore.toAbsolutePath().toString());
                tls.setKeyStorePassword(listening.password());
                http.addCustomizer(new SecureRequestCustomizer(false));
            }
            ServerConnector connector = new ServerConnector(server, tls, new HttpConnectionFactory(http));
            connector.setHost(listening.host());
            connector.setPort(listening.port());
            connector.setAcceptQueueSize(1_024);
            return connector;
        });
    }

    private static Throwable cause(Throwable failure) {
        return failure.getCause() == null ? failure : cause(failure.getCause());
    }

    private static Refusal refusal(Exception failure, Consumer<String> notes) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof BadInputException) {
            return new Refusal(400, String.valueOf(failure.getMessage()));
        }
        if (failure instanceof ServletException) {
            // Jetty tells a form that is too long from a damaged one only in words.
            return String.valueOf(cause(failure).getMessage()).contains("exceeded")
                    ? Uploads.tooLarge()
                    : new Refusal(400, "The form can't be read.");
        }
        notes.accept("warning: a request failed: " + cause(failure));
        return new Refusal(500, "The server could not do that. Its terminal says why.");
    }

    private void refuse(Context http, Refusal refusal) {
        String reason = String.valueOf(refusal.getMessage());
        http.status(refusal.status());
        if (refusal.retrySeconds() > 0) {
            http.header("Retry-After", String.valueOf(refusal.retrySeconds()));
        }
        if (Gate.isApi(http) || "application/json".equals(http.header("Accept"))) {
            Visit.json(http, Map.of("error", reason));
        } else {
            Visit.render(http, new Frame(league.assignment().get(TITLE), "", false, ""), "refusal", reason);
        }
    }

    /** What users reach it by, without a slash at its end. */
    public String address() {
        return address;
    }

    public List<Route> routes() {
        return routes;
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
