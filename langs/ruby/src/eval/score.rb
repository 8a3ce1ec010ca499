# frozen_string_literal: true

module Chess
  module Eval
    # A middlegame and an endgame value in centipawns, kept apart until the final blend.
    class Score
      # @dynamic mg, eg
      attr_reader :mg, :eg

      # A score that is the same in both phases.
      def self.flat(value) = new(value, value)

      # A score that fades out as pieces leave the board.
      def self.middlegame_only(value) = new(value, 0)

      def initialize(mg, eg)
        @mg = mg
        @eg = eg
      end

      def +(other) = Score.new(mg + other.mg, eg + other.eg)

      def -(other) = Score.new(mg - other.mg, eg - other.eg)

      def to_s = "#{mg},#{eg}"
    end
  end
end
