# frozen_string_literal: true

require_relative 'context'
require_relative 'king_safety'
require_relative 'mobility'
require_relative 'pawn_structure'
require_relative 'positional'
require_relative 'tapered'

module Chess
  module Eval
    # The rich evaluation of one position: every term for both sides, summed and blended.
    # A term is a method of one of the mixins, which scores one side.
    class Rich
      include Tapered
      include Mobility
      include PawnStructure
      include KingSafety
      include Positional

      # In the order that `terms` prints them.
      TERMS = %i[
        material pst mobility doubled isolated passed chain backward connected
        shield king_file king_attackers tropism
        bishop_pair rook_open rook_semi_open rook_seventh outpost
      ].freeze

      # The score in centipawns, from White's side.
      def self.evaluate(board) = new(board).score

      def initialize(board)
        @white, @black = Context.scan(board)
      end

      def phase = Tapered.phase(@white.officers + @black.officers)

      # Each term as White's score minus Black's.
      def terms = TERMS.to_h { |name| [name, balance(name)] }

      def score = Tapered.blend(TERMS.sum(Score.flat(0)) { |name| balance(name) }, phase)

      private

      def balance(name)
        # @type var white: Score
        white = public_send(name, @white)
        white - public_send(name, @black)
      end
    end
  end
end
