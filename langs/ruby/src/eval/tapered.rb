# frozen_string_literal: true

require_relative '../pieces'
require_relative 'score'
require_relative 'tables'

module Chess
  module Eval
    # Material, piece placement, and the blend of middlegame and endgame.
    module Tapered
      OPENING_WEIGHT = 24
      FULL_PHASE = 256

      # 256 with every officer on the board, falling to 0 with none.
      def self.phase(officers)
        # @type var weight: Integer
        weight = officers.sum { |officer| Tables::PHASE_WEIGHT[officer.kind] }
        [weight, OPENING_WEIGHT].min * FULL_PHASE / OPENING_WEIGHT
      end

      # Weighs the two values by the phase, truncating toward zero so that colours stay equal.
      def self.blend(score, phase)
        scaled = (score.mg * phase) + (score.eg * (FULL_PHASE - phase))
        scaled.negative? ? -(-scaled / FULL_PHASE) : scaled / FULL_PHASE
      end

      def material(side)
        Score.flat(side.men.sum(-Pieces::VALUES[KING]) { |man| Pieces::VALUES[man.kind] })
      end

      def pst(side)
        Score.new(placement(side, Tables::MIDDLEGAME), placement(side, Tables::ENDGAME))
      end

      private

      def placement(side, tables) = side.men.sum { |man| tables[man.kind][man.square] }
    end
  end
end
