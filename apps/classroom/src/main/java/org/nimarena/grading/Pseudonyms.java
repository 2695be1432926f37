package org.nimarena.grading;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.course.ClassEntry;
import org.nimarena.text.Words;

/** Names for the leaderboard. They are drawn by lot and derive from nothing, so nothing can be worked out from one. */
public final class Pseudonyms {
    private static final List<String> ADJECTIVES = words("""
            Agile Alpine Arctic Astral Atomic Balmy Breezy Brisk Candid Coastal Cobalt Cosmic Crimson Curious Dapper
            Daring Dusky Eager Electric Emerald Fabled Fearless Frosty Gallant Gentle Gilded Gleaming Hardy Humble Indigo
            Jaunty Jovial Keen Lively Lucid Lunar Mellow Mighty Nimble Nocturnal Orbital Patient Placid Plucky Polar Quiet
            Radiant Roaming Rustic Serene Solar Sprightly Steady Stellar Stormy Tidal Tireless Tranquil Tropical Upbeat
            Valiant Velvet Vivid Wandering Witty Zesty""");
    private static final List<String> ANIMALS = words("""
            Aardvark Albatross Alpaca Antelope Armadillo Axolotl Badger Barracuda Bison Capybara Caribou Chameleon Cheetah
            Chinchilla Condor Cormorant Dolphin Dragonfly Echidna Egret Flamingo Gazelle Gecko Giraffe Hedgehog Ibex Iguana
            Impala Jackdaw Kestrel Kingfisher Koala Lemur Llama Lobster Lynx Macaw Manatee Marmot Meerkat Mongoose Narwhal
            Nautilus Ocelot Octopus Okapi Osprey Otter Pangolin Pelican Penguin Platypus Puffin Quokka Raccoon Salamander
            Seahorse Starfish Tapir Toucan Turtle Wallaby Walrus Wombat Zebra""");

    private final Random random = new SecureRandom();
    private final List<String> free;

    /** Draws none that is taken, and uses no word of anybody's name. */
    public Pseudonyms(Collection<String> taken, Collection<String> realNames) {
        Set<String> realWords = realNames.stream()
                .flatMap(name -> Stream.of(Words.fold(name).split("\\P{L}+", -1)))
                .collect(Collectors.toSet());
        Predicate<String> usable = word -> !realWords.contains(Words.fold(word));
        List<String> animals = ANIMALS.stream().filter(usable).toList();
        free = ADJECTIVES.stream()
                .filter(usable)
                .flatMap(adjective -> animals.stream().map(animal -> adjective + " " + animal))
                .collect(Collectors.toCollection(ArrayList::new));
        free.removeAll(new HashSet<>(taken));
    }

    public String draw() {
        return free.isEmpty() ? "Bot " + Long.toHexString(random.nextLong()) : free.remove(random.nextInt(free.size()));
    }

    /** The earlier pseudonyms, and a new one for each entry that has none. */
    static Map<String, String> extend(Map<String, String> earlier, List<ClassEntry> entries) {
        Pseudonyms lot = new Pseudonyms(
                earlier.values(), entries.stream().map(ClassEntry::name).toList());
        Map<String, String> pseudonyms = new TreeMap<>(earlier);
        entries.forEach(entry -> pseudonyms.computeIfAbsent(entry.key(), key -> lot.draw()));
        return pseudonyms;
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+", -1));
    }
}
